#pragma once

#include <QWidget>

#include <optional>

#include "app/app_model.h"
#include "gui/board/board_view.h"
#include "gui/board/presenter.h"
#include "gui/play/announcer.h"
#include "gui/play/click_guard.h"
#include "gui/play/move_picker.h"
#include "gui/widgets/notice_bar.h"

class QStackedWidget;

namespace vimanam {

/// The board with its side panel: the views of the game in hand, wired to the controller.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(AppModel& model, QWidget* parent);

    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] SidePanel& panel() const { return *panel_; }
    [[nodiscard]] NoticeBar& notices() const { return *notices_; }
    [[nodiscard]] Presenter& presenter() { return presenter_; }

    /// Gives a widget room under the board, whenever it is shown.
    void addBelowBoard(QWidget* widget);
    /// Shows another panel in the side panel's place, and owns it until it is deleted.
    void replacePanel(QWidget* other);
    [[nodiscard]] bool isPanelReplaced() const;
    /// Moves to mark while the game is being browsed, the first of them lit.
    void setMarkedMoves(std::vector<Move> moves);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void wireBoard();
    void wireNotices();
    void refresh();
    [[nodiscard]] Guides guides(std::optional<int> litMove) const;
    void noticeShutOut();
    void fitPanel();

    AppModel& model_;
    Presenter presenter_;
    MovePicker picker_;
    NoticeBar* notices_;
    BoardView* board_;
    QStackedWidget* panels_;
    SidePanel* panel_;
    ClickGuard guard_;
    Announcer announcer_;
    std::vector<Move> marked_;
    bool shutOutNoticed_ = false;
};

}  // namespace vimanam
