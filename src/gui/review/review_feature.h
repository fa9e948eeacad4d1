#pragma once

#include <QPointer>

#include "ai/exercise.h"
#include "gui/navigation/board_host.h"
#include "gui/navigation/feature.h"

namespace vimanam {

/// Going over the game in hand, in a panel beside its board.
class ReviewFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* review;
    };

    ReviewFeature(Navigator& navigator, Controller& controller, BoardHost& board);

    [[nodiscard]] const Commands& commands() const { return commands_; }

signals:
    /// Someone wants to make the move that is shown again.
    void retryWanted(const vimanam::Exercise& exercise);

protected:
    void refresh() override;

private:
    void showReview();

    Controller& controller_;
    BoardHost& board_;
    Commands commands_{};
    /// While a review is open.
    QPointer<QWidget> panel_;
};

}  // namespace vimanam
