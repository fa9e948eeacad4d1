#pragma once

#include <QCoreApplication>

#include "app/app_model.h"
#include "app/wording/narrator.h"
#include "gui/play/move_picker.h"
#include "gui/play/play_commands.h"
#include "gui/play/prompt.h"

namespace vimanam {

/// Works out what to ask of people in each phase of the game in hand. Make one for each asking.
class Prompter {
    Q_DECLARE_TR_FUNCTIONS(Prompter)

public:
    Prompter(AppModel& model, const MovePicker& picker, const PlayCommands& commands);

    [[nodiscard]] Prompt prompt() const;
    /// The index of the move to light up: the one pointed at, or else the hint's best.
    [[nodiscard]] std::optional<int> litMove() const;

private:
    [[nodiscard]] Prompt forPhase() const;
    [[nodiscard]] Prompt forThrow() const;
    [[nodiscard]] Prompt forRealThrow() const;
    [[nodiscard]] Prompt forMove() const;
    [[nodiscard]] Prompt forShowing() const;
    [[nodiscard]] Prompt forHold() const;
    [[nodiscard]] Prompt forBrowsing() const;
    [[nodiscard]] Prompt forEnd() const;

    [[nodiscard]] QString aboutMover(const QString& pattern) const;
    /// What happened last, and what to beware of.
    [[nodiscard]] QString news() const;
    [[nodiscard]] QString firstRollReport() const;
    [[nodiscard]] int indexOf(Move move) const;

    AppModel& model_;
    const Controller& controller_;
    const MovePicker& picker_;
    const PlayCommands& commands_;
    const Match& match_;
    const State& state_;
    Narrator narrator_;
};

}  // namespace vimanam
