#pragma once

#include <QString>

#include <string_view>

// The limits on names that people type. A stored file may hold more, and is kept whole.
namespace vimanam {

/// Of a player, a team, a member or a class, in Unicode code points.
inline constexpr int longestName = 100;
/// In one team.
inline constexpr int mostMembers = 200;

/// A stored name as it is shown: trimmed and, past the limit, ended with an ellipsis, since laying
/// out thousands of letters takes seconds.
[[nodiscard]] QString shownName(std::string_view stored);

/// Why this cannot be a name, or nothing if it can.
[[nodiscard]] QString nameRefusal(const QString& typed);

}  // namespace vimanam
