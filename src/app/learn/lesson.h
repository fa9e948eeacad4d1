#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/match.h"

namespace vimanam {

/// Some words, and what the learner does after reading them.
struct LessonStep {
    enum class Kind : std::uint8_t {
        Say,     ///< Goes on.
        Watch,   ///< Nothing: the record plays on by itself.
        Throw,   ///< Makes the record's next throw.
        Move,    ///< Makes the record's next move.
        Choose,  ///< Finds the record's next move among all that are legal.
    };

    Kind kind = Kind::Say;
    /// How many of the record's actions come before it.
    int action = 0;
    /// Translated.
    QString words;
    /// Whose route is traced from end to end.
    std::optional<Seat> route;
};

/// A record with a teacher's words in its comments, as docs/lessons.md describes.
struct Chapter {
    QString title;
    Match script;
    /// In order. The last is a Say, after the last action.
    std::vector<LessonStep> steps;
};

/// Never empty.
using Lesson = std::vector<Chapter>;

/// From UTF-8. Throws InputError.
[[nodiscard]] Chapter parseChapter(std::string_view text);
/// The records in a folder, in the order of their names. Throws InputError.
[[nodiscard]] Lesson readLesson(const QString& folder);

/// Translates words that come from a lesson, a prepared position or a card in assets.
[[nodiscard]] QString lessonWords(std::string_view source);

}  // namespace vimanam
