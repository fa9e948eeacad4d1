#pragma once

#include "gui/navigation/feature.h"

namespace vimanam {

class LessonPage;

/// The lessons that teach each game's rules. One ends whenever another page is shown.
class LearnFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        /// One for each game.
        QMenu* lessons;
    };

    LearnFeature(Navigator& navigator, Settings& settings);

    [[nodiscard]] const Commands& commands() const { return commands_; }

    /// Each shows a lesson from its start.
    void teach(const Game& game);
    void teachLastGame();

signals:
    void gameWanted(const vimanam::GameChoice& choice);

protected:
    void refresh() override;

private:
    LessonPage& page();
    void playFirstGame(const GameChoice& choice);

    Settings& settings_;
    Commands commands_{};
};

}  // namespace vimanam
