#include "app/wording/recap.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <variant>
#include <vector>

#include "app/wording/narrator.h"
#include "app/wording/sentences.h"

namespace vimanam {

int firstMissedAction(const Match& match, int shown) {
    const std::vector<SeatSetup>& seats = match.setup().seats;
    const auto isPerson = [](const SeatSetup& seat) { return seat.player == Player::Human; };
    const auto byPerson = [&](int index) {
        return isPerson(seats[match.stateAt(index).position.mover()]);
    };
    if (std::none_of(seats.begin(), seats.end(), isPerson)) {
        return shown;
    }
    // A person who has only just thrown has not had the turn yet.
    const bool choosing = shown > 0 && match.stateAt(shown).pending && byPerson(shown - 1);
    const int end = choosing ? shown - 1 : shown;
    int first = end;
    while (first > 0 && !byPerson(first - 1)) {
        --first;
    }
    return first == end ? shown : first;
}

QString recapText(const Match& match, int shown) {
    const Narrator narrator(match);
    QStringList lines;
    for (int index = firstMissedAction(match, shown); index < shown;) {
        const Seat seat = match.stateAt(index).position.mover();
        QStringList values;
        QStringList captures;
        for (; index < shown && match.stateAt(index).position.mover() == seat; ++index) {
            if (const Toss* const toss = std::get_if<Toss>(&match.action(index))) {
                values << QString::number(toss->thrown.value);
            } else if (happened(match.eventsOf(index), Event::Kind::Captured)) {
                captures << narrator.moveReport(index);
            }
        }
        if (match.setup().seats[seat].player != Player::Human) {
            captures.prepend(filled(QCoreApplication::translate("Recap", "%1 threw %2."),
                                    {narrator.name(seat), listText(values)}));
            lines << captures.join(' ');
        }
    }
    return lines.join('\n');
}

}  // namespace vimanam
