#pragma once

#include <optional>
#include <vector>

#include "app/app_model.h"
#include "gui/board/board_view.h"
#include "gui/board/presenter.h"
#include "gui/navigation/board_host.h"
#include "gui/navigation/page.h"
#include "gui/play/announcer.h"
#include "gui/play/click_guard.h"
#include "gui/play/move_picker.h"
#include "gui/play/prompt_answerer.h"
#include "gui/play/side_panel.h"
#include "gui/widgets/notice_bar.h"

class QStackedWidget;

namespace vimanam {

class ThrowStrip;

/// The board with its side panel: the views of the game in hand, wired to the controller.
class GamePage : public Page, public BoardHost {
    Q_OBJECT

public:
    GamePage(AppModel& model, const PlayCommands& commands, QWidget* parent);

    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] SidePanel& panel() const { return *panel_; }
    [[nodiscard]] Presenter& presenter() { return presenter_; }

    bool skipAnimation() override;
    [[nodiscard]] std::optional<RuleSet> rulesInSight() const override;
    [[nodiscard]] const BoardView* boardInSight() const override { return board_; }

    [[nodiscard]] NoticeBar& notices() const override { return *notices_; }
    void setLayers(Layers layers) override;
    void setMarkedMove(std::optional<Move> move) override;
    void addBelowBoard(QWidget* widget) override;
    void addToPanel(QWidget* widget) override { panel_->addAside(widget); }
    void replacePanel(QWidget* other) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectBoard();
    void connectNotices();
    void refresh();
    [[nodiscard]] Guides guides(std::optional<int> litMove) const;
    void noticeShutOut();
    /// For a class it is in the panel, so that the board stays still while squares are being
    /// counted.
    void placeThrowTable();
    void fitPanel();

    AppModel& model_;
    const PlayCommands& commands_;
    Presenter presenter_;
    MovePicker picker_;
    NoticeBar* notices_;
    BoardView* board_;
    QStackedWidget* panels_;
    SidePanel* panel_;
    ThrowStrip* throwTable_;
    ClickGuard guard_;
    PromptAnswerer answerer_;
    Announcer announcer_;
    std::optional<Move> marked_;
    bool shutOutNoticed_ = false;
};

}  // namespace vimanam
