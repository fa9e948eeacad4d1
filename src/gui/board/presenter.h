#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

#include "app/play/controller.h"
#include "app/storage/settings.h"
#include "gui/board/timeline.h"

namespace vimanam {

class BoardView;
class DiceMat;

/// Plays the controller's announcements against the clock, and holds the frame that views draw.
/// No timer runs between animations.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Controller& controller, const Settings& settings);

    /// From now on the board and the mat show each frame.
    void drawOn(BoardView& board, DiceMat& mat) const;

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] bool isAnimating() const { return timeline_.has_value(); }
    /// Ends the animation now, as if it had run its course.
    void hurry();
    /// Plays a move whose piece a person has already dragged to its square.
    void playCarried(Move move);

signals:
    void frameChanged();
    /// The moment of a beat that can be heard: the end of a hop, and the start of any other. Beats
    /// that are hurried past have none.
    void struck(vimanam::Timeline::Motion motion);

private:
    void present(const Announcement& announcement);
    void tick();
    void strikeUpTo(double time);
    void showOutright();
    void show(const Frame& frame);

    Controller& controller_;
    const Settings& settings_;
    Frame frame_;
    std::optional<Timeline> timeline_;
    std::size_t beatsStruck_ = 0;
    Ticket ticket_{};
    bool carried_ = false;
    QElapsedTimer clock_;
    QTimer ticker_;
};

}  // namespace vimanam
