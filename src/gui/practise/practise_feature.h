#pragma once

#include "ai/exercise.h"
#include "app/app_model.h"
#include "gui/navigation/feature.h"

namespace vimanam {

class PractisePage;

/// Finding the best move, in one's own past mistakes or in puzzles.
class PractiseFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* practise;
    };

    PractiseFeature(Navigator& navigator, AppModel& model);

    [[nodiscard]] const Commands& commands() const { return commands_; }

    /// Sets one choice from the game in hand, and then goes back to that game.
    void tryAgain(const Exercise& exercise);

protected:
    void refresh() override;

private:
    PractisePage& show();
    void practise();

    AppModel& model_;
    Commands commands_{};
    bool cameFromGame_ = false;
};

}  // namespace vimanam
