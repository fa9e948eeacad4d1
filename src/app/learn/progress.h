#pragma once

#include <QString>

#include <map>
#include <string>
#include <vector>

#include "app/learn/results.h"

namespace vimanam {

/// One person's results in one game.
struct TrackRecord {
    struct Tally {
        int won = 0;
        int lost = 0;
        int shared = 0;
    };

    std::string name;
    std::string game;
    std::map<Player, Tally> levels;
    /// The level that was played last, and the one to play next.
    Player latest = Player::Beginner;
    Player suggested = Player::Beginner;
    /// Whether a move up is suggested by the skill figure, and not by wins.
    bool outplaysLevel = false;
    /// The last six games that have a skill figure, oldest first.
    Results trend;
    /// Over the last five games without help, and over the five before those.
    Skill recent;
    Skill earlier;
    int recentGames = 0;
};

/// One for each name and game, the most recently played first. Three losses in the last four games
/// since a change of level suggest the next one down. Three wins without help suggest the next one
/// up, as does playing like a higher level over three games or more.
[[nodiscard]] std::vector<TrackRecord> progressOf(const Results& results);

/// How the person has played lately, and before that. Empty if there is too little to tell by.
[[nodiscard]] QString trendText(const TrackRecord& progress);

/// The suggestion and its reason.
[[nodiscard]] QString suggestionText(const TrackRecord& progress);

}  // namespace vimanam
