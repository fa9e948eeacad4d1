#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ai/evaluator.h"
#include "cli/command.h"
#include "train/average.h"

// The flags and the output that the measuring commands share.
namespace vimanam::train {

/// The options for rules, `--games`, `--seed` and `--network`, with `others`.
[[nodiscard]] std::vector<cli::Option> withSeriesOptions(std::vector<cli::Option> others);

[[nodiscard]] std::shared_ptr<const Evaluator> networkInFile(const std::string& path,
                                                             const Rules& rules);
/// From `--network`, or else the one built in.
[[nodiscard]] std::shared_ptr<const Evaluator> chosenNetwork(const cli::Arguments& arguments,
                                                             const Rules& rules);
/// From `--table`, or else solved now.
[[nodiscard]] std::shared_ptr<const Evaluator> chosenSolution(const cli::Arguments& arguments,
                                                              const Rules& rules);
[[nodiscard]] std::int64_t gamesIn(const cli::Arguments& arguments);
[[nodiscard]] std::vector<Player> playersIn(const cli::Arguments& arguments);

/// Times 100, with the margin of the 95% interval.
[[nodiscard]] std::string inHundredths(const Average& average, int decimals);
void printProcessorTime(const cli::Console& console);

}  // namespace vimanam::train
