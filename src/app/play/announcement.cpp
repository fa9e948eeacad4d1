#include "app/play/announcement.h"

#include <variant>

namespace vimanam {
namespace {

/// Whether there is such an action, and it used up a throw without moving anything.
bool movedNothing(const Match& match, int index) {
    return index >= 0 && !std::holds_alternative<Toss>(match.action(index)) &&
           !happened(match.eventsOf(index), Event::Kind::Moved);
}

}  // namespace

Announcement announcementOf(const Match& match, int index, Ticket ticket, bool automatic) {
    const bool followsPass = movedNothing(match, index - 1);
    return {.ticket = ticket,
            .before = match.stateAt(index),
            .action = match.action(index),
            .events = match.eventsOf(index),
            .after = match.stateAt(index + 1),
            .automatic = automatic,
            .followsPass = followsPass,
            .followsRunOfPasses = followsPass && movedNothing(match, index - 3)};
}

}  // namespace vimanam
