#pragma once

#include <QFrame>
#include <QWidget>

#include <memory>

#include "app/classroom/floor_game.h"
#include "app/play/controller.h"
class QAction;

namespace Ui {
class FloorBannerForm;
}

namespace vimanam {

/// Under the board for the whole of a game on the floor: who walks where, and the time that is
/// left.
class FloorBanner : public QFrame {
    Q_OBJECT

public:
    /// Its button triggers `finish`.
    FloorBanner(const Controller& controller, const FloorClock& clock, QAction* finish,
                QWidget* parent);
    ~FloorBanner() override;

private:
    void follow();

    const Controller& controller_;
    const FloorClock& clock_;
    std::unique_ptr<Ui::FloorBannerForm> ui_;
};

}  // namespace vimanam
