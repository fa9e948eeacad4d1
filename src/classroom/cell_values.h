#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The words, numbers and times that one cell of a spreadsheet spells.
namespace vimanam {

/// Its runs of letters and of digits, lowered, with Indian digits as 0 to 9: "0_Up" is 0 and up.
[[nodiscard]] std::vector<std::string> tokensOf(std::string_view text);
[[nodiscard]] bool isOneOf(std::string_view word, std::initializer_list<std::string_view> list);
[[nodiscard]] int charactersIn(std::string_view text);

/// Empty, or a dash.
[[nodiscard]] bool isBlank(std::string_view text);
/// A whole number from 0 as a spreadsheet may write it: 7, 7.0, '7 or 1 200. 1,200 is one only if
/// the cells are separated by commas, since a comma is then no decimal mark.
[[nodiscard]] std::optional<int> countIn(std::string_view text, char separator = '\t');
/// A number that is no count: 0.47, 3/64 or 23%.
[[nodiscard]] bool isFraction(std::string_view text);
/// From 45, 45 s, 2 min, 1:30 or 0:01:30. A bare number counts `unit` seconds.
[[nodiscard]] std::optional<long long> secondsIn(std::string_view text, long long unit);

}  // namespace vimanam
