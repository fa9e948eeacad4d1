#pragma once

#include <QObject>

#include <optional>

#include "app/learn/lesson.h"
#include "app/play/controller.h"
#include "app/play/game_choice.h"

namespace vimanam {

/// Leads a learner through a lesson. It has a controller of its own, which nothing saves, so the
/// user's games never know of it.
class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor();

    /// Whoever shows its announcements must answer them, as for any controller.
    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const Controller& controller() const { return controller_; }
    void begin(Lesson lesson);
    void stop();

    /// The rest are only for a lesson that has begun.
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] int chapterIndex() const { return chapter_; }
    /// The step whose words are showing.
    [[nodiscard]] const LessonStep& step() const { return lesson_[chapter_].steps[step_]; }
    /// Whether the step waits for the learner.
    [[nodiscard]] bool isWaiting() const;
    /// The move that the learner is asked for, while that is so.
    [[nodiscard]] std::optional<Move> wantedMove() const;
    [[nodiscard]] bool isAtStart() const { return chapter_ == 0 && step_ == 0; }
    [[nodiscard]] bool isAtEnd() const;
    /// The lesson's rules, against the beginner.
    [[nodiscard]] GameChoice firstGame() const;

    /// Does what the step waits for. At the end there is nothing to do.
    void advance();
    /// Returns to the last step that waited.
    void back();

signals:
    void changed();

private:
    void jumpTo(int chapter, int step);
    /// Plays the record on as far as the next step that waits.
    void proceed();

    Controller controller_;
    Lesson lesson_;
    int chapter_ = 0;
    int step_ = 0;
    /// The learner has done what the step asks.
    bool done_ = false;
};

}  // namespace vimanam
