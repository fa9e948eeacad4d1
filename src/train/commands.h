#pragma once

#include "cli/run.h"

namespace vimanam::train {

cli::Command learnCommand();
cli::Command solveCommand();
cli::Command gradeCommand();
cli::Command accuracyCommand();
cli::Command surveyCommand();
cli::Command duelCommand();
cli::Command rolloutsCommand();
cli::Command exploitCommand();
cli::Command habitsCommand();
cli::Command reasonsCommand();
cli::Command skillCommand();
cli::Command puzzlesCommand();

/// vimanam-train.
[[nodiscard]] inline cli::Program program() {
    return {"vimanam-train",
            "Solves, trains and measures the computer player",
            {learnCommand(), solveCommand(), gradeCommand(), accuracyCommand(), surveyCommand(),
             duelCommand(), rolloutsCommand(), exploitCommand(), habitsCommand(), reasonsCommand(),
             skillCommand(), puzzlesCommand()}};
}

}  // namespace vimanam::train
