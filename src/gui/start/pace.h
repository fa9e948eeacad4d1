#pragma once

#include <QString>

#include <optional>

#include "ai/evaluator.h"
#include "core/setup.h"

// How long games take in the window at normal speed. They are played out by `casual` in every seat,
// and timed by their animations, with a second for a person to throw and three to choose a move.
namespace vimanam {

struct Pace {
    double seconds = 0;
    /// Until a person first has more than one move. None if that never happens.
    std::optional<double> secondsToFirstChoice;
};

/// Of the one game that the set-up's seed gives.
[[nodiscard]] Pace paceOf(const Setup& setup);

/// The mean of some games, the same ones each time. It takes a moment, so call it on a worker.
/// Once cancelled, it soon returns a wrong figure.
[[nodiscard]] double usualMinutes(Setup setup, const CancelFlag& cancelled);

/// As in "about 20 minutes", no more exactly than games agree.
[[nodiscard]] QString minutesText(double minutes);

}  // namespace vimanam
