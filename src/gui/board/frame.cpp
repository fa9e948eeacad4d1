#include "gui/board/frame.h"

namespace vimanam {

Frame restingFrame(const Position& position) {
    Frame frame{.position = position, .sun = static_cast<double>(position.sun())};
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        frame.gates[seat] = position.isGateOpen(seat) ? 1 : 0;
    }
    return frame;
}

Frame restingFrame(const Match& match, int index) {
    Frame frame = restingFrame(match.stateAt(index).position);
    for (; index > 0; --index) {
        if (const State& state = match.stateAt(index); state.pending) {
            frame.dice = {state.pending, state.position.mover(), state.throws};
            break;
        }
    }
    return frame;
}

}  // namespace vimanam
