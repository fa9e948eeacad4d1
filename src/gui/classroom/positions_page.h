#pragma once

#include <memory>
#include <vector>

#include "classroom/prepared.h"
#include "gui/classroom/board_page.h"

namespace Ui {
class PositionsPageForm;
}

namespace vimanam {

/// The prepared positions, one at a time, each with its answer hidden until it is asked for.
class PositionsPage : public BoardPage {
    Q_OBJECT

public:
    explicit PositionsPage(QWidget* parent);
    ~PositionsPage() override;

signals:
    void playWanted(const vimanam::Match& match);

protected:
    /// The next class must not find the answer showing.
    void hideEvent(QHideEvent* event) override;

private:
    void turnTo(int index);
    void setAnswerShown(bool shown);

    std::unique_ptr<Ui::PositionsPageForm> ui_;
    std::vector<PreparedPosition> positions_;
};

}  // namespace vimanam
