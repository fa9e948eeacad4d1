#include "app/wording/terms.h"

#include <QChar>
#include <QCoreApplication>

#include <algorithm>

#include "app/wording/names.h"
#include "app/wording/phrasebook.h"

namespace vimanam {
namespace {

class Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)
};

}  // namespace

QString playerTitle(Player player) {
    const QStringList titles{Terms::tr("A person"), Terms::tr("Beginner"), Terms::tr("Casual"),
                             Terms::tr("Strong"),   Terms::tr("Expert"),   Terms::tr("Master"),
                             Terms::tr("Random"),   Terms::tr("Greedy")};
    return titles[static_cast<int>(player)];
}

QString colourTitle(Colour colour) {
    const QStringList titles{Terms::tr("Gold"),  Terms::tr("Blue"), Terms::tr("White"),
                             Terms::tr("Green"), Terms::tr("Pink"), Terms::tr("Purple")};
    return titles[static_cast<int>(colour)];
}

QString seatName(const std::vector<SeatSetup>& seats, Seat seat) {
    if (const QString typed = shownName(seats[seat].name); !typed.isEmpty()) {
        return typed;
    }
    if (seats[seat].player == Player::Human) {
        return Terms::tr("Player %1").arg(seat + 1);
    }
    const auto computers = std::count_if(seats.begin(), seats.end(), [](const SeatSetup& each) {
        return each.player != Player::Human;
    });
    return computers == 1 ? Terms::tr("Computer") : Terms::tr("Computer %1").arg(seat + 1);
}

QString seatTitle(const std::vector<SeatSetup>& seats, Seat seat) {
    const Player player = seats[seat].player;
    return player == Player::Human
               ? seatName(seats, seat)
               : QString("%1 · %2").arg(seatName(seats, seat), playerTitle(player));
}

QString rulesTitle(const RuleSet& rules) {
    const Phrasebook book = phrasebookFor(rules.game());
    const QString& preset = book.presets.at(rules.preset().name).title;
    return preset == book.title ? preset : QString("%1 · %2").arg(book.title, preset);
}

QString floorName(const Board& board, SquareId square) {
    Point corner = board.squares[square].centre;
    for (const Square& each : board.squares) {
        corner = {std::min(corner.x, each.centre.x), std::min(corner.y, each.centre.y)};
    }
    const Point centre = board.squares[square].centre;
    return QChar('A' + qRound(centre.x - corner.x)) +
           QString::number(qRound(centre.y - corner.y) + 1);
}

QString floorName(const Board& board, Seat seat, Place place) {
    const Route& route = board.routes[seat];
    return floorName(board, place.isOnRoute()
                                ? route.squareAt(place.step())
                                : (place.isHome() ? route.squares.front() : route.squares.back()));
}

QString contestTitle(int bestOf) {
    return bestOf == 1 ? Terms::tr("One game") : Terms::tr("Best of %1").arg(bestOf);
}

QString marksText(DiceKind kind, int marks) {
    switch (kind) {
    case DiceKind::Cowries:
        return marks == 0 ? Terms::tr("no mouths up") : Terms::tr("%n mouth(s) up", nullptr, marks);
    case DiceKind::Cubes:
        return marks == 0 ? Terms::tr("no odd faces") : Terms::tr("%n odd face(s)", nullptr, marks);
    case DiceKind::Sticks:
        return marks == 0 ? Terms::tr("two blanks") : Terms::tr("%n spot(s)", nullptr, marks);
    case DiceKind::Pyramids:
        return marks == 0 ? Terms::tr("no white tips")
                          : Terms::tr("%n white tip(s)", nullptr, marks);
    }
    return {};
}

DiceWords diceWords(DiceKind kind) {
    switch (kind) {
    case DiceKind::Cowries:
        return {Terms::tr("%1, throw the shells."), Terms::tr("Throw the real shells for %1."),
                Terms::tr("How many mouths are up?"), Terms::tr("Are the shells fair?")};
    case DiceKind::Cubes:
        return {Terms::tr("%1, throw the dice."), Terms::tr("Throw the real dice for %1."),
                Terms::tr("How many dice show 1, 3 or 5?"), Terms::tr("Are the dice fair?")};
    case DiceKind::Sticks:
        return {Terms::tr("%1, throw the sticks."), Terms::tr("Throw the real sticks for %1."),
                Terms::tr("How many spots are on top?"), Terms::tr("Are the sticks fair?")};
    case DiceKind::Pyramids:
        return {Terms::tr("%1, throw the pyramids."), Terms::tr("Throw the real pyramids for %1."),
                Terms::tr("How many white tips point up?"), Terms::tr("Are the pyramids fair?")};
    }
    return {};
}

}  // namespace vimanam
