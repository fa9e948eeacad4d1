#pragma once

#include <QString>

#include <vector>

#include "ai/advice.h"
#include "core/match.h"

// Why one move beats another, in a few short sentences. An index counts the match's actions, and
// the state there must have a pending throw. `most` limits the reasons.
namespace vimanam {

/// The number that the board and the buttons give a legal move, from 1.
[[nodiscard]] int moveNumber(const Match& match, int index, Move move);

/// What the better move gains or the other risks, or else that there is no simple reason.
[[nodiscard]] QString contrastText(const Match& match, int index, Move better, Move other,
                                   int most = 2);

/// How a move compares with the best or, if it is the best, with the next best.
[[nodiscard]] QString hintText(const Match& match, int index, const std::vector<Advice>& ranking,
                               Move move, int most = 2);

/// The coach's words, which tell what the better move does but not which it is.
[[nodiscard]] QString coachText(const Match& match, int index, const Advice& best,
                                const Advice& played);

}  // namespace vimanam
