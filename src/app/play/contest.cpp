#include "app/play/contest.h"

#include <algorithm>
#include <tuple>

namespace vimanam {

std::array<int, 2> contestWins(const Match& match, int index) {
    std::array<int, 2> wins = match.setup().contest.wins;
    const std::vector<Score> scores = match.standingsAt(index).seats;
    if (scores[0].won != scores[1].won) {
        ++wins[scores[0].won ? 0 : 1];
    }
    return wins;
}

std::optional<Seat> contestWinner(const Match& match) {
    const Contest& contest = match.setup().contest;
    const std::array<int, 2> wins = contestWins(match, match.cursor());
    for (const Seat seat : {0, 1}) {
        if (contest.bestOf > 1 && wins[seat] == contest.winsNeeded()) {
            return seat;
        }
    }
    return std::nullopt;
}

bool awaitsNextGame(const Match& match) {
    return match.setup().contest.bestOf > 1 && match.state().isOver() && !contestWinner(match);
}

std::vector<int> placings(const Match& match) {
    const Position& position = match.state().position;
    const Standings standings = match.standingsAt(match.cursor());
    const bool isRace = !standings.turnsLeft.has_value();
    std::vector<std::tuple<bool, int, int>> merits;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        int steps = 0;
        for (const Place place : position.pieces(seat)) {
            steps += isRace && place.isOnRoute() ? place.step() + 1 : 0;
        }
        merits.emplace_back(standings.seats[seat].won, standings.seats[seat].points, steps);
    }
    std::vector<int> places;
    places.reserve(merits.size());
    for (const auto& merit : merits) {
        const auto ahead = std::count_if(merits.begin(), merits.end(),
                                         [&merit](const auto& other) { return other > merit; });
        places.push_back(static_cast<int>(ahead) + 1);
    }
    return places;
}

}  // namespace vimanam
