#pragma once

#include "cli/run.h"

namespace vimanam::train {

cli::Command learnCommand();
cli::Command solveCommand();
cli::Command gradeCommand();
cli::Command duelCommand();
cli::Command habitsCommand();
cli::Command reasonsCommand();
cli::Command skillCommand();
cli::Command puzzlesCommand();

/// vimanam-train.
[[nodiscard]] inline cli::Program program() {
    return {"vimanam-train",
            "Solves, trains and measures the computer player",
            {learnCommand(), solveCommand(), gradeCommand(), duelCommand(), habitsCommand(),
             reasonsCommand(), skillCommand(), puzzlesCommand()}};
}

}  // namespace vimanam::train
