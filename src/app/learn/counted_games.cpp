#include "app/learn/counted_games.h"

#include <algorithm>
#include <optional>

#include "app/play/head_start.h"
#include "core/text.h"

namespace vimanam {

QString nameKey(const std::string& name) {
    return QString::fromStdString(name).trimmed().toCaseFolded();
}

bool areRivals(const Setup& setup) {
    const auto isNamedPerson = [](const SeatSetup& seat) {
        return seat.player == Player::Human && !nameKey(seat.name).isEmpty();
    };
    return setup.seats.size() == 2 &&
           std::all_of(setup.seats.begin(), setup.seats.end(), isNamedPerson) &&
           nameKey(setup.seats[0].name) != nameKey(setup.seats[1].name);
}

Results resultsOf(const Match& match) {
    const Setup& setup = match.setup();
    const std::optional<HeadStarts> starts = headStartsOf(match);
    if (!match.state().isOver() || setup.seats.size() != 2 || words(match.started).size() != 1 ||
        match.started.find('"') != std::string::npos || !starts) {
        return {};
    }
    const Standings standings = match.standingsAt(match.cursor());
    const int percent = std::clamp(qRound(100 * firstSeatsChance(match.rules(), *starts)), 1, 99);
    Results results;
    for (const Seat person : {0, 1}) {
        const Player opponent = setup.seats[1 - person].player;
        const bool againstLevel = setup.seats[person].player == Player::Human &&
                                  *starts == HeadStarts{} && opponent >= Player::Beginner &&
                                  opponent <= Player::Master;
        if (!againstLevel && !areRivals(setup)) {
            continue;
        }
        Ending verdict = Ending::Lost;
        if (standings.seats[person].won) {
            verdict = standings.seats[1 - person].won ? Ending::Shared : Ending::Won;
        }
        results.push_back({match.started, setup.seed, std::string(setup.rules.game().name),
                           opponent, verdict,
                           std::string(trimmed(singleLine(setup.seats[person].name))),
                           person == 0 ? percent : 100 - percent,
                           againstLevel ? skillOf(match, person) : Skill{}, match.wasHelped()});
    }
    return results;
}

}  // namespace vimanam
