#pragma once

#include <QList>

#include "core/match.h"
#include "gui/board/board_view.h"
#include "gui/navigation/page.h"

class QAbstractButton;
class QComboBox;

namespace vimanam {

/// A page with a board of its own and a panel beside it, laid out as the game's page is. It leaves
/// the game in hand alone.
class BoardPage : public Page {
    Q_OBJECT

public:
    explicit BoardPage(QWidget* parent);

    [[nodiscard]] const BoardView* boardInSight() const override { return board_; }

signals:
    /// Escape, or the page's own button, was pressed.
    void left();
    void playWanted(const vimanam::Match& match);

protected:
    /// Call once the form is set up. The panel's lists are kept from widening it.
    void finishSetup(const BoardView* board, QWidget* panel, QAbstractButton* back,
                     const QList<QComboBox*>& lists);
    /// At the usual size of text. The default holds the longest name of a game.
    [[nodiscard]] virtual int narrowestPanel() const { return 354; }
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QWidget* panel_ = nullptr;
    const BoardView* board_ = nullptr;
};

}  // namespace vimanam
