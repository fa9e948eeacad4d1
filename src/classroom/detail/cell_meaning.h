#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the text of one cell may mean.
namespace vimanam::detail {

/// Its runs of letters and of digits, lowered, with Indian digits as 0 to 9: "0_Up" is 0 and up.
[[nodiscard]] std::vector<std::string> tokensOf(std::string_view text);
[[nodiscard]] bool isOneOf(std::string_view word, std::initializer_list<std::string_view> list);

/// Empty, or a dash.
[[nodiscard]] bool isBlank(std::string_view text);
/// A whole number from 0 as a spreadsheet may write it: 7, 7.0, '7 or 1 200. 1,200 is one only if
/// the cells are separated by commas, since a comma is then no decimal mark.
[[nodiscard]] std::optional<int> countIn(std::string_view text, char separator = '\t');
/// The first number, in digits or in words, of a heading such as "3 mouths up" or "None".
[[nodiscard]] std::optional<int> headingNumber(std::string_view text);

/// "Total", "Class sum" and the like, and nothing else.
[[nodiscard]] bool isTotalLabel(std::string_view text);
/// The same, or the label of something else that is worked out, such as "Average".
[[nodiscard]] bool isSummaryLabel(std::string_view text);
/// "Total 7B", but also "Total Eclipse".
[[nodiscard]] bool mentionsTotal(std::string_view text);
/// "Group", "Team name" and the like.
[[nodiscard]] bool isNameHeading(std::string_view text);

}  // namespace vimanam::detail
