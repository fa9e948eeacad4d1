#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

// The few English words that a proposal knows. They only back up what the numbers show.
namespace vimanam::proposal {

enum class Label : std::uint8_t {
    Plain,
    Hint,     ///< "Expected for 7B", but also "Total Eclipse" and "The Squares".
    Summary,  ///< "Average", "Expected count" and the like, and nothing else.
    Total,    ///< "Total", "Class sum" and the like, and nothing else.
};

[[nodiscard]] Label labelKind(std::string_view text);
/// "Group", "Team name" and the like.
[[nodiscard]] bool isNameHeading(std::string_view text);
[[nodiscard]] bool mentions(std::string_view text, std::initializer_list<std::string_view> words);
/// "Mouths down", but not "2 up, 4 down".
[[nodiscard]] bool saysDown(std::string_view text);
/// Those in digits or in words, but not that of "Group 3".
[[nodiscard]] std::vector<int> numbersIn(std::string_view text);
/// Nothing if no throw has this number. With four or six shells it may be the squares moved.
[[nodiscard]] std::optional<int> mouthsOfThrow(std::optional<int> number, int shells);

}  // namespace vimanam::proposal
