#include "app/lab/lesson_run.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "classroom/shell_class.h"

namespace vimanam {
namespace {

bool hasClock(const LessonScene& scene) {
    const Slide* const slide = std::get_if<Slide>(&scene);
    return slide != nullptr && slide->art == Slide::Art::Clock;
}

}  // namespace

LessonRun::LessonRun(LessonPlan plan, ClassBook& book) : plan_(std::move(plan)), book_(book) {
    for (int step = 0; step < std::ssize(plan_.steps); ++step) {
        for (int scene = 0; scene < std::ssize(plan_.steps[step].scenes); ++scene) {
            places_.push_back({step, scene});
        }
    }
    const std::map<std::string, int>& left = book.current().lessonPlaces;
    if (const auto found = left.find(plan_.name); found != left.end()) {
        at_ = std::min(found->second, static_cast<int>(places_.size()) - 1);
    }
    clock_.start();
}

void LessonRun::turn(int direction) {
    const int before = stepNumber();
    at_ = std::clamp(at_ + direction, 0, static_cast<int>(places_.size()) - 1);
    if (stepNumber() != before || (direction > 0 && hasClock(scene()))) {
        clock_.start();
    }
    book_.note([this](ShellClass& into) { into.lessonPlaces[plan_.name] = at_; });
}

void LessonRun::finish() {
    book_.note([this](ShellClass& into) { into.lessonPlaces.erase(plan_.name); });
}

int LessonRun::secondsLeft() const {
    return static_cast<int>(std::max<qint64>(0, (step().minutes * 60) - (clock_.elapsed() / 1000)));
}

bool LessonRun::isCountingDown() const {
    return std::any_of(step().scenes.begin(), step().scenes.begin() + places_[at_].scene + 1,
                       hasClock);
}

}  // namespace vimanam
