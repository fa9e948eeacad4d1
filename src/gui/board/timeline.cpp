#include "gui/board/timeline.h"

namespace vimanam {
namespace {

constexpr int timeToReadPass = 900;
constexpr int timeToSeeMove = 300;
constexpr int timeToReadThrow = 350;
constexpr int timeToSeeStillMove = 600;
constexpr int tumbleTime = 520;
constexpr int tumbleTimeAmongPasses = 300;
constexpr int hopTime = 170;
constexpr int yardHopTime = 420;
constexpr int captureTime = 700;
constexpr int gateTime = 650;
constexpr int sunTime = 240;

}  // namespace

Timeline::Timeline(const Rules& rules, const Announcement& announcement, const Frame& before,
                   bool carried)
    : end_(before) {
    if (const Toss* const toss = std::get_if<Toss>(&announcement.action)) {
        if (announcement.automatic) {
            const int toRead = announcement.followsRunOfPasses ? timeToReadThrow : timeToReadPass;
            add(Motion::Wait, announcement.followsPass ? toRead : timeToSeeMove);
        }
        end_.dice = {toss->thrown, announcement.before.position.mover(), announcement.after.throws};
        if (!toss->real) {
            add(Motion::Tumble,
                announcement.followsRunOfPasses ? tumbleTimeAmongPasses : tumbleTime);
        }
        return;
    }
    if (announcement.automatic && happened(announcement.events, Event::Kind::Moved)) {
        add(Motion::Wait, timeToReadThrow);
    }
    for (const Event& event : announcement.events) {
        addEvent(rules, event, carried);
    }
}

void Timeline::add(Motion motion, int duration, Seat seat) {
    beats_.push_back({motion, duration, end_, seat});
    end_.flight.reset();
}

void Timeline::addWalk(const Route& route, const Event& event) {
    Place from = event.from;
    int count = 0;
    for (const Place to : route.path(event.from, event.to)) {
        const bool counted = to.isOnRoute() && (from.isOnRoute() || route.firstStep > 0);
        count += counted ? 1 : 0;
        end_.flight = {event.piece,        from, to, 0, from == event.from, to == event.to,
                       counted ? count : 0};
        add(Motion::Hop, from.isOnRoute() && to.isOnRoute() ? hopTime : yardHopTime);
        from = to;
    }
}

void Timeline::addEvent(const Rules& rules, const Event& event, bool carried) {
    const Seat seat = event.piece.seat;
    switch (event.kind) {
    case Event::Kind::Moved:
        if (!carried) {
            addWalk(rules.board().routes[seat], event);
        }
        end_.position.put(event.piece, event.to);
        break;
    case Event::Kind::Captured:
        end_.flight = {.piece = event.piece, .from = event.from, .to = event.to, .captured = true};
        add(Motion::Capture, captureTime);
        end_.position.put(event.piece, event.to);
        break;
    case Event::Kind::GateOpened:
    case Event::Kind::GateShut:
        add(Motion::Gate, gateTime, seat);
        end_.gates[seat] = 1 - end_.gates[seat];
        break;
    case Event::Kind::SunMoved:
        add(Motion::Sun, sunTime);
        end_.sun += 1;
        break;
    default:
        break;
    }
}

void Timeline::removeMotion() {
    std::vector<Beat> kept;
    for (std::size_t index = 0; index < beats_.size(); ++index) {
        Beat beat = beats_[index];
        const Beat* const next = index + 1 < beats_.size() ? &beats_[index + 1] : nullptr;
        if (beat.motion == Motion::Hop) {
            if (next != nullptr && next->motion == Motion::Hop) {
                continue;
            }
            beat.duration = timeToSeeStillMove;
        }
        if (beat.motion != Motion::Wait) {
            beat.frame = next != nullptr ? next->frame : end_;
            beat.frame.flight.reset();
        }
        kept.push_back(beat);
    }
    beats_ = std::move(kept);
    still_ = true;
}

int Timeline::duration() const {
    int total = 0;
    for (const Beat& beat : beats_) {
        total += beat.duration;
    }
    return total;
}

Frame Timeline::at(double time) const {
    for (const Beat& beat : beats_) {
        if (time >= beat.duration) {
            time -= beat.duration;
            continue;
        }
        if (still_) {
            return beat.frame;
        }
        const double part = time / beat.duration;
        Frame frame = beat.frame;
        if (frame.flight) {
            frame.flight->progress = part;
        } else if (beat.motion == Motion::Tumble) {
            frame.dice.tumble = part;
        } else if (beat.motion == Motion::Gate) {
            frame.gates[beat.seat] = std::abs(frame.gates[beat.seat] - part);
        } else if (beat.motion == Motion::Sun) {
            frame.sun += part;
        }
        return frame;
    }
    return end_;
}

}  // namespace vimanam
