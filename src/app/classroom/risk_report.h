#pragma once

#include <QString>

#include <optional>
#include <vector>

#include "ai/evaluator.h"
#include "core/match.h"
#include "probability/risk.h"

namespace vimanam {

/// The risk to a piece where it stands, or to the mover's side after a move.
struct RiskLine {
    /// The one that stands there, or that moves.
    Piece piece;
    /// An index into the moves on offer.
    std::optional<int> move;
    Risk risk;
    /// To the moved piece alone, if that differs from the side's.
    std::optional<Risk> alone;
};

/// Every move on offer, then every piece that is in danger, the worst first. While a throw is
/// pending only the mover's pieces count, since the others' danger is no longer one of chance.
[[nodiscard]] std::vector<RiskLine> risksIn(const Rules& rules, const State& state, Horizon horizon,
                                            const CancelFlag* cancelled = nullptr);

/// As in "5/16 (31%)". It says "about" where the fraction is too long or the count was cut short.
[[nodiscard]] QString chanceText(const Risk& risk);

/// The line in sentences, with the throws that would make the capture.
[[nodiscard]] QString riskText(const Match& match, const Position& position, const RiskLine& line);

}  // namespace vimanam
