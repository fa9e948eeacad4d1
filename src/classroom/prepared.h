#pragma once

#include <string>
#include <string_view>

#include "core/match.h"
#include "core/position.h"

namespace vimanam {

/// A position to put to a class. Its file is an ordinary record with more in its comments, as
/// docs/lessons.md describes. Those in assets/positions sort by name into teaching order.
struct PreparedPosition {
    /// In characters, for the question and for the answer as they are typed.
    static constexpr int longestText = 1'000;

    /// Plain UTF-8 on one line each.
    std::string title;
    std::string question;
    std::string answer;
    /// At the moment that the question is about, which may have a throw pending.
    Match match;
    /// Whose steps the words count.
    Seat counted = 0;
};

/// From UTF-8. Throws InputError if the record is bad or lacks a title, question or answer.
[[nodiscard]] PreparedPosition parsePrepared(Catalogue catalogue, std::string_view text);

/// The file that parsePrepared() reads.
[[nodiscard]] std::string preparedText(const PreparedPosition& position);

}  // namespace vimanam
