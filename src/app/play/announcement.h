#pragma once

#include <cstdint>

#include "core/match.h"

namespace vimanam {

/// Changes with every interruption, so that a late answer can be told from a current one.
enum class Ticket : std::uint64_t {};

/// An action that is already part of the match, and is now to be shown.
struct Announcement {
    Ticket ticket{};
    State before;
    Action action;
    Events events;
    State after;
    /// Nobody asked for it just now, so people need a moment to look first.
    bool automatic = false;
    /// The action before it moved nothing, so its reason is all that people have seen.
    bool followsPass = false;
    /// Nor did the throw before that, so by now people know the reason.
    bool followsRunOfPasses = false;
};

/// Of the action with that index.
[[nodiscard]] Announcement announcementOf(const Match& match, int index, Ticket ticket,
                                          bool automatic);

}  // namespace vimanam
