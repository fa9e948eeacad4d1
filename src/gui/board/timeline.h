#pragma once

#include <cstdint>
#include <vector>

#include "app/play/announcement.h"
#include "gui/board/frame.h"

namespace vimanam {

/// How an announcement is animated: a frame for any time, and nothing else. So to cancel an
/// animation is only to stop asking. Times are milliseconds at normal speed.
class Timeline {
public:
    enum class Motion : std::uint8_t { Wait, Tumble, Hop, Capture, Gate, Sun };

    /// One stretch of the animation, which begins at `frame`.
    struct Beat {
        Motion motion = Motion::Wait;
        int duration = 0;
        Frame frame;
        /// Whose gate swings.
        Seat seat = 0;
    };

    /// `before` is the frame at rest before the action. A piece that was `carried` to its square
    /// by hand does not hop there again.
    Timeline(const Rules& rules, const Announcement& announcement, const Frame& before,
             bool carried = false);

    /// Makes each change happen at once, and then stand still for long enough to be read.
    void removeMotion();

    [[nodiscard]] int duration() const;
    [[nodiscard]] Frame at(double time) const;
    [[nodiscard]] const std::vector<Beat>& beats() const { return beats_; }

private:
    void add(Motion motion, int duration, Seat seat = 0);
    void addWalk(const Route& route, const Event& event);
    void addEvent(const Rules& rules, const Event& event, bool carried);

    std::vector<Beat> beats_;
    /// The frame after the last beat.
    Frame end_;
    bool still_ = false;
};

}  // namespace vimanam
