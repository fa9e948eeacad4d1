#pragma once

#include <QElapsedTimer>

#include <vector>

#include "app/lab/class_book.h"
#include "classroom/lesson_plan.h"

namespace vimanam {

/// Where a class is in a lesson, and how long its step has taken. The class remembers the place.
class LessonRun {
public:
    /// Goes on from where the class left the lesson, or else begins it.
    LessonRun(LessonPlan plan, ClassBook& book);

    [[nodiscard]] const LessonPlan& plan() const { return plan_; }
    /// From 0.
    [[nodiscard]] int stepNumber() const { return places_[at_].step; }
    [[nodiscard]] const PlanStep& step() const { return plan_.steps[stepNumber()]; }
    [[nodiscard]] const LessonScene& scene() const { return step().scenes[places_[at_].scene]; }
    [[nodiscard]] bool isAtFirst() const { return at_ == 0; }
    [[nodiscard]] bool isAtLast() const { return at_ + 1 == std::ssize(places_); }

    /// To the next scene or the one before, if there is one.
    void turn(int direction);
    /// The class forgets its place, so that the lesson next begins afresh.
    void finish();

    /// Of the step's minutes. Never below 0.
    [[nodiscard]] int secondsLeft() const;
    /// Whether the step has come to its slide with the clock.
    [[nodiscard]] bool isCountingDown() const;

private:
    struct ScenePlace {
        int step;
        int scene;
    };

    LessonPlan plan_;
    ClassBook& book_;
    std::vector<ScenePlace> places_;
    int at_ = 0;
    QElapsedTimer clock_;
};

}  // namespace vimanam
