#include "gui/play/prompter.h"

#include <algorithm>

#include "app/classroom/teams.h"
#include "app/wording/advice_words.h"
#include "app/wording/recap.h"
#include "app/wording/spoken.h"
#include "app/wording/terms.h"

namespace vimanam {

Prompter::Prompter(AppModel& model, const MovePicker& picker, const PlayCommands& commands)
    : model_(model),
      controller_(model.controller()),
      picker_(picker),
      commands_(commands),
      match_(controller_.match()),
      state_(controller_.shownState()),
      narrator_(match_) {}

Prompt Prompter::prompt() const {
    Prompt result = forPhase();
    if (!picker_.remark().isEmpty()) {
        result.note = picker_.remark();
    }
    if (model_.preferences().classroom) {
        result.recap = recapText(match_, controller_.shown());
    }
    if (result.primaryText.isEmpty()) {
        result.primaryText = tr("Throw");
    }
    return result;
}

Prompt Prompter::forPhase() const {
    switch (controller_.phase()) {
    case Phase::AwaitingThrow:
        return forThrow();
    case Phase::AwaitingRealThrow:
        return forRealThrow();
    case Phase::AwaitingMove:
        return forMove();
    case Phase::Thinking:
        return {aboutMover(tr("%1 is thinking…"))};
    case Phase::Showing:
        return forShowing();
    case Phase::Browsing:
        return forBrowsing();
    default:
        return state_.isOver() ? forEnd() : forHold();
    }
}

QString Prompter::aboutMover(const QString& pattern) const {
    return filled(pattern, {narrator_.name(state_.position.mover())});
}

QString Prompter::firstRollReport() const {
    const std::vector<int>& faces = model_.firstRoll();
    if (faces.empty()) {
        return {};
    }
    QStringList parts;
    for (Seat seat = 0; seat < std::ssize(faces); ++seat) {
        parts << filled(tr("%1 rolled %2."), {narrator_.name(seat), QString::number(faces[seat])});
    }
    return sentences(parts << aboutMover(tr("So %1 starts.")));
}

QString Prompter::news() const {
    const int shown = controller_.shown();
    return sentences({shown > 0 ? narrator_.explanation(shown - 1)
                                : sentences({narrator_.contestScore(), firstRollReport()}),
                      state_.isOver() ? QString() : narrator_.warnings(state_.position)});
}

Prompt Prompter::forThrow() const {
    const QString note = news();
    return {.headline = filled(diceWords(match_.rules().dice().kind()).throwPrompt,
                               {throwerName(match_, controller_.shown())}),
            .note = note.isEmpty() ? tr("Press Throw, or the space bar.") : note,
            .primary = commands_.throwDice,
            .call = model_.preferences().classroom ? throwerCall(match_, controller_.shown())
                                                   : QString()};
}

Prompt Prompter::forRealThrow() const {
    const Dice& dice = match_.rules().dice();
    const DiceWords words = diceWords(dice.kind());
    Prompt result{filled(words.realThrowPrompt, {throwerName(match_, controller_.shown())}),
                  sentences({news(), words.realThrowQuestion})};
    for (const Outcome& outcome : dice.outcomes()) {
        result.offer({.number = outcome.marks,
                      .text = marksText(dice.kind(), outcome.marks),
                      .brief = tr("Moves %1").arg(outcome.thrown.value)},
                     outcome.thrown);
    }
    std::sort(result.choices.begin(), result.choices.end(),
              [](const Choice& a, const Choice& b) { return a.number < b.number; });
    return result;
}

int Prompter::indexOf(Move move) const {
    const MoveList moves = match_.moves();
    return static_cast<int>(std::find(moves.begin(), moves.end(), move) - moves.begin());
}

std::optional<int> Prompter::litMove() const {
    if (controller_.phase() != Phase::AwaitingMove) {
        return std::nullopt;
    }
    const std::vector<Advice>& hint = model_.advisor().hint();
    return picker_.highlighted() || hint.empty() ? picker_.highlighted()
                                                 : indexOf(hint.front().move);
}

Prompt Prompter::forMove() const {
    const Traits& traits = match_.rules().traits();
    const auto choiceFor = [&](Move move) {
        const Phrasebook::MoveWords words = narrator_.moveWords(state_, move);
        return Choice{.number = indexOf(move) + 1,
                      .text = words.offer,
                      .brief = words.brief,
                      .sprite = std::string(traits.piecesAreAlike() || move.isPass()
                                                ? ""
                                                : traits.pieceNames[move.piece()]),
                      .spoken = journeyText(narrator_, move)};
    };
    Prompt result{narrator_.movePrompt(state_),
                  match_.moves().size() == 1
                      ? tr("There is only one move. Pick it, or press the space bar.")
                      : narrator_.book().howToMove};
    const std::vector<Advice>& hint = model_.advisor().hint();
    if (hint.empty()) {
        for (const Move move : match_.moves()) {
            result.offer(choiceFor(move), move);
        }
    }
    for (const Advice& advice : hint) {
        Choice choice = choiceFor(advice.move);
        choice.figure = percentText(advice.winChance);
        result.offer(choice, advice.move);
        if (choice.number - 1 == litMove()) {
            result.note = hintText(match_, match_.cursor(), hint, advice.move, 1);
        }
    }
    return result;
}

Prompt Prompter::forShowing() const {
    if (state_.pending) {
        return {aboutMover(tr("%1 is moving…"))};
    }
    return {aboutMover(tr("%1 is throwing…")), news()};
}

Prompt Prompter::forHold() const {
    if (const std::optional<Advisor::Objection>& objection = model_.advisor().objection()) {
        const Seat seat = match_.stateAt(objection->action).position.mover();
        Prompt result{filled(tr("%1, there was a better move."), {narrator_.name(seat)}),
                      coachText(match_, objection->action, objection->best, objection->played)};
        int number = 0;
        for (Command* const reply :
             {commands_.thinkAgain, commands_.showBetterMove, commands_.playOn}) {
            result.offer({++number, reply->text(), reply->text()}, reply);
        }
        return result;
    }
    if (controller_.isHeld(Hold::TimeUp)) {
        return {tr("Time is up!"), tr("Every team has had the same number of turns.")};
    }
    if (controller_.isHeld(Hold::Paused)) {
        return {.headline = tr("The game is paused."),
                .note = aboutMover(tr("It is %1’s turn. Press Go on when you are ready.")),
                .primaryText = tr("Go on"),
                .primary = commands_.pause};
    }
    return {aboutMover(tr("It is %1’s turn.")), news()};
}

Prompt Prompter::forBrowsing() const {
    const int shown = controller_.shown();
    Prompt result{tr("You are looking at the start."), tr("Step forward to see what happened.")};
    if (shown > 0) {
        result.headline =
            tr("You are looking at throw %1 of %2.").arg(state_.throws).arg(match_.state().throws);
        result.note =
            state_.pending
                ? narrator_.throwReport(shown - 1)
                : sentences({narrator_.throwReport(shown - 2), narrator_.logEntry(shown - 1)});
    }
    result.offer({1, tr("Step back"), tr("Back")}, commands_.stepBack);
    result.offer({2, tr("Step forward"), tr("Forward")}, commands_.stepForward);
    result.offer({3, commands_.playFromHere->text(), tr("Play here")}, commands_.playFromHere);
    result.primaryText = match_.state().isOver() ? tr("To the end") : tr("Go on");
    result.primary = commands_.toLatest;
    return result;
}

Prompt Prompter::forEnd() const {
    const QString note =
        sentences({state_.resigned ? filled(tr("%1 resigned."), {narrator_.name(*state_.resigned)})
                                   : QString(),
                   narrator_.contestScore()});
    return {narrator_.result(controller_.shown()),
            note.isEmpty() ? tr("Play again, or pick a line above to look back.") : note,
            commands_.rematch->iconText(), commands_.rematch};
}

}  // namespace vimanam
