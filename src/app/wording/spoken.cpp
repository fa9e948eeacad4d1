#include "app/wording/spoken.h"

#include <algorithm>

namespace vimanam {
namespace {

class Spoken {
    Q_DECLARE_TR_FUNCTIONS(Spoken)

public:
    /// For `count` like pieces on one place.
    static QString group(Place place, int count, bool safe) {
        if (place.isHome()) {
            return tr("It has %n piece(s) at home.", nullptr, count);
        }
        if (place.isOff()) {
            return tr("It has %n piece(s) finished.", nullptr, count);
        }
        return (safe ? tr("It has %n piece(s) safe on step %1.", nullptr, count)
                     : tr("It has %n piece(s) on step %1.", nullptr, count))
            .arg(place.step());
    }

    static QString single(const QString& piece, Place place) {
        QString pattern = tr("The %1 is on step %2.");
        if (place.isHome()) {
            pattern = tr("The %1 is at home.");
        } else if (!place.isOnRoute()) {
            pattern = place.isOff() ? tr("The %1 has finished.") : tr("The %1 has been taken.");
        }
        return filled(pattern, {piece, QString::number(place.step())});
    }

    /// The sides count their steps differently, so distances say what steps cannot.
    static QStringList targets(const Match& match, const Narrator& narrator,
                               const Position& position) {
        const Board& board = match.rules().board();
        const Route& own = board.routes[position.mover()];
        QStringList parts;
        for (Seat seat = position.seatAfter(position.mover()); seat != position.mover();
             seat = position.seatAfter(seat)) {
            for (const Place place : position.pieces(seat)) {
                const SquareId square =
                    place.isOnRoute() ? board.routes[seat].squareAt(place.step()) : -1;
                const auto found = std::find(own.squares.begin(), own.squares.end(), square);
                if (found != own.squares.end()) {
                    parts << filled(
                        tr("On the route of %2, step %3 holds a piece of %1."),
                        {narrator.name(seat), narrator.name(position.mover()),
                         QString::number(own.firstStep + (found - own.squares.begin()))});
                }
            }
        }
        return parts;
    }
};

}  // namespace

QString journeyText(const Narrator& narrator, Move move) {
    if (move.isPass()) {
        return {};
    }
    QString pattern = Spoken::tr("The %1 goes from step %2 to step %3.");
    if (move.from().isHome()) {
        pattern = Spoken::tr("The %1 goes from home to step %3.");
    } else if (move.to().isOff()) {
        pattern = Spoken::tr("The %1 goes from step %2 to the finish.");
    }
    return filled(pattern, {narrator.pieceName(move.piece()), QString::number(move.from().step()),
                            QString::number(move.to().step())});
}

QString actionText(const Match& match, int index) {
    const Narrator narrator(match);
    const Action& action = match.action(index);
    if (std::holds_alternative<Toss>(action)) {
        return narrator.throwReport(index);
    }
    const Move* const move = std::get_if<Move>(&action);
    if (move == nullptr) {
        return narrator.logEntry(index);
    }
    return sentences(
        {journeyText(narrator, *move), narrator.moveReport(index), narrator.explanation(index)});
}

QString boardText(const Match& match, int index) {
    const Narrator narrator(match);
    const Rules& rules = match.rules();
    const Position& position = match.stateAt(index).position;
    QStringList paragraphs;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        QStringList parts{
            QString("%1: %2.").arg(narrator.name(seat), narrator.status(index, seat, false))};
        const std::span<const Place> pieces = position.pieces(seat);
        for (int piece = 0; piece < position.piecesPerSeat(); ++piece) {
            const Place place = pieces[piece];
            const Board& board = rules.board();
            const bool safe = place.isOnRoute() && board.squareAt(seat, place.step()).safe;
            const int count = static_cast<int>(std::count(pieces.begin(), pieces.end(), place));
            parts << (rules.traits().piecesAreAlike()
                          ? Spoken::group(place, count, safe)
                          : Spoken::single(narrator.pieceName(piece), place));
        }
        paragraphs << sentences(parts);
    }
    if (rules.traits().hasSun) {
        paragraphs << Spoken::tr("The sun is on step %1.").arg(position.sun());
    }
    const std::vector<Route>& routes = rules.board().routes;
    if (!position.isOver() && routes.front().squares != routes.back().squares) {
        paragraphs << sentences(Spoken::targets(match, narrator, position));
    }
    return paragraphs.join('\n').trimmed();
}

}  // namespace vimanam
