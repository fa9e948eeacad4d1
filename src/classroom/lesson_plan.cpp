#include "classroom/lesson_plan.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/error.h"
#include "core/line_format.h"
#include "core/text.h"

namespace vimanam {
namespace {

// Only those who work on the program write plans, so their mistakes are not translated.
[[noreturn]] void refusePlanWord(std::string_view word) {
    throw InputError(Message{.pattern = "\"%1\" means nothing here in a plan."}.arg(word));
}

/// The names are in the enum's order.
template <typename Enum>
Enum planWord(std::string_view word, std::initializer_list<std::string_view> names) {
    const auto* const found = std::find(names.begin(), names.end(), word);
    if (found == names.end()) {
        refusePlanWord(word);
    }
    return static_cast<Enum>(found - names.begin());
}

int planNumber(std::string_view word) {
    const int number = wholeNumber(word).value_or(0);
    if (number < 1) {
        refusePlanWord(word);
    }
    return number;
}

Slide planSlide(std::string_view value) {
    std::vector<std::string_view> parts = split(value, '|');
    parts.resize(3);
    return {planWord<Slide::Art>(parts[0], {"board", "cloth", "dice", "throwing", "counting",
                                            "entering", "capturing", "gate", "clock"}),
            std::string(parts[1]), std::string(parts[2])};
}

TeamsScene planGame(std::string_view value) {
    std::vector<std::string_view> parts = split(value, '|');
    parts.resize(2);
    return {planWord<int>(parts[0], {"plain", "with risk"}) == 1, std::string(parts[1])};
}

void readPlanHeading(std::string_view key, std::string_view value, LessonPlan& plan) {
    if (key == "pack") {
        for (const std::string_view part : split(value, ',')) {
            plan.pack.push_back(planWord<PackPart>(
                part, {"plan", "tallies", "ways", "worksheets", "board", "rules"}));
        }
        return;
    }
    const std::array fields{&plan.name, &plan.title, &plan.about, &plan.needs, &plan.rules};
    *fields[planWord<std::size_t>(key, {"name", "title", "about", "needs", "rules"})] = value;
}

void readStepLine(std::string_view key, std::string_view value, PlanStep& step) {
    if (key == "minutes") {
        step.minutes = planNumber(value);
    } else if (key == "do") {
        step.doing = value;
    } else if (key == "answer") {
        step.answer = value;
    } else if (key == "slide") {
        step.scenes.emplace_back(planSlide(value));
    } else if (key == "game") {
        step.scenes.emplace_back(planGame(value));
    } else if (key == "lab") {
        step.scenes.emplace_back(
            planWord<LabTopic>(value, {"predict", "table", "chart", "ways", "verdict"}));
    } else if (key == "position") {
        step.scenes.emplace_back(PositionScene{planNumber(value) - 1});
    } else {
        refusePlanWord(key);
    }
}

}  // namespace

int LessonPlan::minutes() const {
    int total = 0;
    for (const PlanStep& step : steps) {
        total += step.minutes;
    }
    return total;
}

std::vector<int> LessonPlan::positions() const {
    std::vector<int> found;
    for (const PlanStep& step : steps) {
        for (const LessonScene& scene : step.scenes) {
            if (const auto* const position = std::get_if<PositionScene>(&scene)) {
                found.push_back(position->index);
            }
        }
    }
    return found;
}

LessonPlan parseLessonPlan(std::string_view text) {
    const Message other{.pattern = "This is not a lesson plan of version 1."};
    const std::vector<StoredLine> all =
        LineFormat{.signature = "vimanam plan", .foreign = other, .newer = other}.read(text);
    LessonPlan plan;
    for (const StoredLine& line : std::span(all).subspan(all.empty() ? 0 : 1)) {
        onLine(line, [&] {
            const std::string_view value = trimmed(line.rawValue());
            if (line.key() == "step") {
                plan.steps.push_back({std::string(value)});
            } else if (plan.steps.empty()) {
                readPlanHeading(line.key(), value, plan);
            } else {
                readStepLine(line.key(), value, plan.steps.back());
            }
        });
    }
    if (plan.steps.empty() ||
        std::any_of(plan.steps.begin(), plan.steps.end(), [](const PlanStep& step) {
            return step.scenes.empty() || step.minutes == 0;
        })) {
        throw InputError({.pattern = "A plan needs steps, each with its minutes and a scene."});
    }
    return plan;
}

}  // namespace vimanam
