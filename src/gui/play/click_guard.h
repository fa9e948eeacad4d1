#pragma once

#include <QObject>

#include "gui/board/presenter.h"
#include "gui/play/move_picker.h"
#include "gui/play/side_panel.h"

class QKeyEvent;
class QMouseEvent;

namespace vimanam {

/// Sees every click and key on the game's page first. During an animation they hurry it and do
/// nothing else; a held key and the second half of a double click never act; and the game's own
/// keys work wherever the focus is.
class ClickGuard : public QObject {
    Q_OBJECT

public:
    ClickGuard(QWidget& page, const Controller& controller, Presenter& presenter, SidePanel& panel,
               MovePicker& picker);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Each returns whether the event is used up.
    bool guardClick(const QWidget& target, const QMouseEvent& event);
    bool guardKey(const QWidget& target, const QKeyEvent& event);
    bool playKey(const QWidget& target, int key);
    void moveHighlight(int by);

    QWidget& page_;
    const Controller& controller_;
    Presenter& presenter_;
    SidePanel& panel_;
    MovePicker& picker_;
};

}  // namespace vimanam
