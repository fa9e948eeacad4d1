#pragma once

#include <QObject>

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/advice.h"
#include "app/learn/practice_round.h"
#include "app/play/controller.h"
#include "app/storage/saver.h"

namespace vimanam {

/// Sets one exercise after another and judges each answer. Like a lesson, it has a controller of
/// its own that nothing saves.
class Practice : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Searching, Asking, Answered, Finished };
    enum class Source : std::uint8_t { OwnMistakes, Puzzles, Review };

    struct Verdict {
        Move chosen;
        /// Best first.
        std::vector<Advice> ranking;

        [[nodiscard]] double loss() const { return lossOf(ranking, chosen); }
        [[nodiscard]] bool isSolved() const { return loss() < mistakeThreshold; }
    };

    Practice(std::vector<SolvedPuzzle> puzzles, GameStore store, PracticeFile file, Saver& saver);

    /// It holds the exercise that is set, and no game while searching.
    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const Controller& controller() const { return controller_; }

    /// With no mistakes left to practise, it goes on to puzzles.
    void beginOwnMistakes();
    void beginPuzzles(std::optional<PuzzleTheme> theme);
    void beginOne(const Exercise& exercise);
    void stop();

    /// Each is ignored unless it suits the stage. A miss is set once more at the round's end.
    void answer(Move move);
    void next();

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] Source source() const { return source_; }
    [[nodiscard]] std::optional<PuzzleTheme> theme() const { return theme_; }
    /// Whether these puzzles stand in for mistakes, of which there were none.
    [[nodiscard]] bool foundNoMistakes() const { return foundNoMistakes_; }
    /// Once the exercise has been answered.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }
    /// The exercises of the round, without second tries, and which of them is set, from 0.
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] bool isSecondTry() const { return index_ >= length_; }
    [[nodiscard]] int solvedAtOnce() const { return solvedAtOnce_; }
    /// Why what is practised cannot be remembered, in sentences, if it cannot.
    [[nodiscard]] const QString& damage() const { return damage_; }

signals:
    void changed();

private:
    void begin(Source source, std::vector<Exercise> round);
    void ask();

    std::vector<SolvedPuzzle> puzzles_;
    GameStore store_;
    PracticeFile file_;
    Saver& saver_;
    Controller controller_;
    BackgroundJob search_;
    Attempts attempts_;
    QString damage_;

    Stage stage_ = Stage::Searching;
    Source source_ = Source::OwnMistakes;
    std::optional<PuzzleTheme> theme_;
    bool foundNoMistakes_ = false;
    std::vector<Exercise> queue_;
    int length_ = 0;
    int index_ = 0;
    int solvedAtOnce_ = 0;
    std::optional<Verdict> verdict_;
};

}  // namespace vimanam
