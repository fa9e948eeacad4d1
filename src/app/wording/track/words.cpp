#include "app/wording/track/words.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>
#include <variant>

namespace vimanam::games::track {
namespace {

class TrackWords {
    Q_DECLARE_TR_FUNCTIONS(TrackWords)
};

int piecesOff(const Position& position, Seat seat) {
    const std::span<const Place> pieces = position.pieces(seat);
    return static_cast<int>(std::count(pieces.begin(), pieces.end(), Place::off()));
}

}  // namespace

QString status(const Position& position, Seat seat, bool brief) {
    QString pattern = TrackWords::tr("%1 of %2 off");
    if (!brief) {
        pattern = position.isGateOpen(seat) ? TrackWords::tr("%1 of %2 off · gate open")
                                            : TrackWords::tr("%1 of %2 off · gate shut");
    }
    return pattern.arg(piecesOff(position, seat)).arg(position.piecesPerSeat());
}

std::vector<ScoreRow> scoreRows(const Match& match, const QString& offHeading,
                                const QString& capturesHeading) {
    const Position& position = match.state().position;
    ScoreRow off{offHeading};
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        off.figures.push_back(piecesOff(position, seat));
    }
    ScoreRow captures{capturesHeading, std::vector<int>(position.seats())};
    ScoreRow throws{TrackWords::tr("Throws"), captures.figures};
    for (int index = 0; index < match.cursor(); ++index) {
        const Seat mover = match.stateAt(index).position.mover();
        throws.figures[mover] += std::holds_alternative<Toss>(match.action(index)) ? 1 : 0;
        captures.figures[mover] += countOf(match.eventsOf(index), Event::Kind::Captured);
    }
    return {off, captures, throws};
}

}  // namespace vimanam::games::track
