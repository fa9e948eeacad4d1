#pragma once

// A teacher's lesson as data, as docs/lessons.md describes.

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/board.h"
#include "core/dice.h"
#include "core/rules.h"
#include "probability/fairness.h"

namespace vimanam {

/// Large words beside a picture.
struct Slide {
    enum class Art : std::uint8_t {
        Board,
        Cloth,
        Dice,
        Throwing,
        Counting,
        Entering,
        Capturing,
        Gate,
        Clock
    };

    /// With the clock, the step's minutes count down from this slide on.
    Art art = Art::Board;
    std::string words;
    /// Hidden until it is asked for. It may be empty.
    std::string answer;
};

/// The class's own game, by the lesson's rules.
struct TeamsScene {
    bool showsRisk = false;
    /// A position in notation, or nothing for the usual start.
    std::string start;
};

/// A part of the shell lab, shown by itself.
enum class LabTopic : std::uint8_t { Predict, Table, Chart, Ways, Verdict };

/// A prepared position, by its number among those that come with the program, from 0.
struct PositionScene {
    int index = 0;
};

/// What is on the screen between two turns of a lesson.
using LessonScene = std::variant<Slide, TeamsScene, LabTopic, PositionScene>;

struct PlanStep {
    std::string title;
    int minutes = 0;
    /// For the teacher alone: what to do, and the answers. The second may be empty.
    std::string doing;
    std::string answer;
    /// At least one.
    std::vector<LessonScene> scenes;
};

/// A part of a lesson's pack.
enum class PackPart : std::uint8_t { Plan, Tallies, Ways, Worksheets, Board, Rules };

/// A lesson for a class. Its words are in English, for lessonWords() to translate.
struct LessonPlan {
    /// By which a class remembers its place.
    std::string name;
    std::string title;
    std::string about;
    std::string needs;
    /// The preset that it plays.
    std::string rules;
    std::vector<PackPart> pack;
    /// At least one.
    std::vector<PlanStep> steps;

    [[nodiscard]] int minutes() const;
    /// Those that its scenes show, in order.
    [[nodiscard]] std::vector<int> positions() const;
};

/// From UTF-8. Throws InputError with the line and the cause.
[[nodiscard]] LessonPlan parseLessonPlan(std::string_view text);

}  // namespace vimanam
