#pragma once

#include <QString>

#include <vector>

#include "app/wording/phrasebook.h"

// The parts of a phrasebook that every race on a track shares.
namespace vimanam::games::track {

/// How many pieces are off and, unless `brief`, whether the gate is open.
[[nodiscard]] QString status(const Position& position, Seat seat, bool brief);

/// Pieces off, captures and throws.
[[nodiscard]] std::vector<ScoreRow> scoreRows(const Match& match, const QString& offHeading,
                                              const QString& capturesHeading);

}  // namespace vimanam::games::track
