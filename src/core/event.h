#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/position.h"

namespace vimanam {

/// One thing that a move did. Animation, sound and wording are all made from these.
struct Event {
    enum class Kind : std::uint8_t {
        Moved,            ///< `piece` went `from` one place `to` another.
        Passed,           ///< No piece moved.
        Captured,         ///< The opposing `piece` was sent `from` its place `to` another.
        GateOpened,       ///< For the seat of `piece`.
        GateShut,         ///< For the seat of `piece`.
        Truce,            ///< The gates that open next do so without a capture.
        AgainForThrow,    ///< The value earned another throw.
        AgainForCapture,  ///< The capture earned another throw.
        SunMoved,         ///< The sun went `from` one step `to` the next.
    };

    Kind kind = Kind::Passed;
    /// As numbered in the position before the move. Its seat is the mover unless said above.
    Piece piece;
    Place from;
    Place to;

    bool operator==(const Event&) const = default;
};

/// In the order in which they happen.
using Events = std::vector<Event>;

[[nodiscard]] inline int countOf(const Events& events, Event::Kind kind) {
    return static_cast<int>(std::count_if(
        events.begin(), events.end(), [kind](const Event& event) { return event.kind == kind; }));
}

[[nodiscard]] inline bool happened(const Events& events, Event::Kind kind) {
    return countOf(events, kind) > 0;
}

/// Appends the event if anyone is listening.
inline void report(Events* events, const Event& event) {
    if (events != nullptr) {
        events->push_back(event);
    }
}

}  // namespace vimanam
