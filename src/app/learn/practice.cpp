#include "app/learn/practice.h"

#include <QDir>

#include <utility>

#include "app/wording/sentences.h"

namespace vimanam {

Practice::Practice(std::vector<SolvedPuzzle> puzzles, GameStore store, PracticeFile file,
                   Saver& saver)
    : puzzles_(std::move(puzzles)),
      store_(std::move(store)),
      file_(std::move(file)),
      saver_(saver) {
    controller_.setHeld(Hold::Scripted, true);
    try {
        attempts_ = file_.read();
    } catch (const InputError& error) {
        damage_ = sentences(
            {errorText(error),
             filled(tr("Your practice is not saved until this file is mended or removed: %1"),
                    {QDir::toNativeSeparators(file_.path())})});
    }
}

void Practice::beginOwnMistakes() {
    stop();
    source_ = Source::OwnMistakes;
    search_.start(
        [store = store_, puzzles = puzzles_, attempts = attempts_](const CancelFlag& cancelled) {
            return roundOfMistakes(store, puzzles, attempts, cancelled);
        },
        [this](std::vector<Exercise> round) {
            foundNoMistakes_ = round.empty();
            if (foundNoMistakes_) {
                begin(Source::Puzzles, roundOfPuzzles(puzzles_, std::nullopt, attempts_));
            } else {
                begin(Source::OwnMistakes, std::move(round));
            }
        });
    emit changed();
}

void Practice::beginPuzzles(std::optional<PuzzleTheme> theme) {
    stop();
    theme_ = theme;
    begin(Source::Puzzles, roundOfPuzzles(puzzles_, theme, attempts_));
}

void Practice::beginOne(const Exercise& exercise) {
    stop();
    begin(Source::Review, {exercise});
}

void Practice::stop() {
    search_.cancel();
    stage_ = Stage::Searching;
    theme_.reset();
    foundNoMistakes_ = false;
    verdict_.reset();
    controller_.close();
}

void Practice::begin(Source source, std::vector<Exercise> round) {
    source_ = source;
    queue_ = std::move(round);
    length_ = static_cast<int>(queue_.size());
    index_ = 0;
    solvedAtOnce_ = 0;
    ask();
}

void Practice::ask() {
    verdict_.reset();
    stage_ = index_ < std::ssize(queue_) ? Stage::Asking : Stage::Finished;
    if (stage_ == Stage::Asking) {
        controller_.begin(queue_[index_].match());
    }
    emit changed();
}

void Practice::answer(Move move) {
    if (stage_ != Stage::Asking || !controller_.match().moves().contains(move)) {
        return;
    }
    const Exercise exercise = queue_[index_];
    verdict_ = Verdict{move, advise(controller_.match().rules(), exercise.situation.position,
                                    exercise.situation.thrown)};
    stage_ = Stage::Answered;
    // A second try follows the answer too closely to show that it has been learnt.
    if (!isSecondTry()) {
        const Attempt attempt{exercise.text(), verdict_->isSolved()};
        addAttempt(attempts_, attempt);
        saver_.save(Work::Result, nullptr, [file = file_, attempt] { return file.add(attempt); });
        if (attempt.solved) {
            ++solvedAtOnce_;
        } else if (source_ != Source::Review) {
            queue_.push_back(exercise);
        }
    }
    emit changed();
}

void Practice::next() {
    if (stage_ == Stage::Answered) {
        ++index_;
        ask();
    }
}

}  // namespace vimanam
