#include "gui/classroom/classroom_feature.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMenu>

#include "app/app_model.h"
#include "app/classroom/teams.h"
#include "app/wording/sentences.h"
#include "core/game.h"
#include "games/catalogue.h"
#include "gui/board/board_marks.h"
#include "gui/classroom/risk_panel.h"
#include "gui/material/teaching_material.h"
#include "gui/platform/screen_fit.h"

namespace vimanam {

ClassroomFeature::ClassroomFeature(Navigator& navigator, AppModel& model, BoardHost& board)
    : Feature(navigator),
      controller_(model.controller()),
      book_(model.classBook()),
      settings_(model.settings()),
      board_(board),
      projector_(*navigator.window(), settings_),
      dealer_(navigator, controller_, settings_, model.cardBox()),
      positions_(navigator, model.positionShelf()) {
    addModeCommands();
    addBoardCommands();
    addCardCommands();
    addPositionCommands();

    risks_ = new RiskPanel(controller_, settings_, commands_.wholeTurn, navigator.window());
    board.addToPanel(risks_);
    connect(risks_, &RiskPanel::changed, this, &ClassroomFeature::markBoard);
    connect(&positions_, &PositionKeeper::playWanted, this, &ClassroomFeature::playWanted);
    connect(&positions_, &PositionKeeper::worksheetsWanted, this,
            &ClassroomFeature::worksheetsWanted);
    connect(&controller_, &Controller::changed, this, &ClassroomFeature::refresh);
    connect(&settings_, &Settings::changed, this, &ClassroomFeature::refresh);
    connect(&dealer_, &CardDealer::changed, this, &ClassroomFeature::refresh);
}

void ClassroomFeature::addModeCommands() {
    commands_.classroomMode = addSwitch({"classroomMode", tr("Classroom &mode"), {Qt::Key_F5}},
                                        settings_, &Preferences::classroom);
    commands_.leave =
        add({"leaveClassroom", tr("Leave")}, commands_.classroomMode, &QAction::trigger);
    commands_.screens = addMenu("screenMenu", tr("Show on scr&een"));
    commands_.screens->menuAction()->setVisible(canPlaceWindows());
    connect(commands_.screens, &QMenu::aboutToShow, this, &ClassroomFeature::listScreens);
    commands_.classGame = add({"classGame", tr("Game for two &teams…"), {Qt::Key_F6}, tr("Teams")},
                              this, &ClassroomFeature::proposeTeams);
}

void ClassroomFeature::addBoardCommands() {
    commands_.stepNumbers =
        addSwitch({"stepNumbers", tr("Show the step &numbers"), {Qt::Key_N}, tr("Steps")},
                  settings_, &Preferences::stepNumbers);
    commands_.squareLetters =
        addSwitch({"squareLetters", tr("Show the s&quares’ letters"), {Qt::Key_L}}, settings_,
                  &Preferences::squareLetters);
    commands_.showRisk = addSwitch({"showRisk", tr("Show the &risk"), {Qt::Key_R}, tr("Risk")},
                                   settings_, &Preferences::risk);
    commands_.wholeTurn = add({.name = "wholeTurn",
                               .text = tr("Count the &whole turn"),
                               .keys = {Qt::Key_W},
                               .checkable = true},
                              this, &ClassroomFeature::countWholeTurn);
}

void ClassroomFeature::addCardCommands() {
    commands_.challenges = add({.name = "challenges",
                                .text = tr("&Challenge before each move"),
                                .keys = {Qt::Key_F9},
                                .shortText = tr("Challenges"),
                                .checkable = true},
                               &dealer_, &CardDealer::toggle);
    commands_.cards =
        add({"cards", tr("Re&ad and write cards…")}, &dealer_, &CardDealer::showCards);
    commands_.ownCards =
        add({"ownCards", tr("Use my &own cards…")}, &dealer_, &CardDealer::chooseOwnCards);
    commands_.pasteCards =
        add({"pasteCards", tr("Paste m&y own cards")}, &dealer_, &CardDealer::pasteCards);
    commands_.standardCards = add({"standardCards", tr("Use the stan&dard cards")}, &dealer_,
                                  &CardDealer::useStandardCards);
}

void ClassroomFeature::addPositionCommands() {
    commands_.preparedPositions =
        add({"preparedPositions", tr("Prepared pos&itions"), {Qt::Key_F7}, tr("Positions")},
            &positions_, &PositionKeeper::showPositions);
    commands_.setUpPosition =
        add({"setUpPosition", tr("Set &up a position"), {Qt::Key_F8}, tr("Set up")}, this,
            &ClassroomFeature::showEditor);
}

void ClassroomFeature::refresh() {
    const bool playing = navigator().isPlaying();
    for (Command* const command :
         {commands_.stepNumbers, commands_.showRisk, commands_.wholeTurn}) {
        command->setEnabled(playing);
    }
    commands_.squareLetters->setEnabled(playing && hasLetters(controller_.match().rules().board()));
    commands_.wholeTurn->setChecked(settings_.preferences().riskOfWholeTurn);
    commands_.challenges->setChecked(dealer_.isOn());
    commands_.standardCards->setEnabled(dealer_.hasOwnCards());
}

void ClassroomFeature::listScreens() {
    QMenu* const menu = commands_.screens;
    if (!menu->isEmpty()) {
        delete menu->actions().front()->actionGroup();  // And its actions with it.
    }
    auto* const group = new QActionGroup(menu);
    for (QScreen* const screen : QGuiApplication::screens()) {
        QAction* const action = group->addAction(filled(
            tr("Screen &%1: %2 (%3 × %4)"),
            {QString::number(group->actions().size() + 1), screen->name().replace('&', "&&"),
             QString::number(screen->size().width()), QString::number(screen->size().height())}));
        action->setCheckable(true);
        action->setChecked(screen == projector_.screen());
        // The screen is the context, since it may be unplugged while the menu is open.
        connect(action, &QAction::triggered, screen, [this, screen] { projector_.pick(screen); });
    }
    menu->addActions(group->actions());
}

void ClassroomFeature::proposeTeams() {
    book_.takeUpToday();
    emit gameProposed(
        classChoice(book_.current(), RuleSet(catalogue(), lessonPlans().front().rules)));
}

void ClassroomFeature::countWholeTurn(bool whole) {
    settings_.changeForNow([whole](Preferences& now) {
        now.riskOfWholeTurn = whole;
        now.risk = true;
    });
}

void ClassroomFeature::markBoard() {
    if (!controller_.hasGame()) {
        return;
    }
    const State& state = controller_.shownState();
    const Position& position = state.position;
    BoardMarks marks{.letters = settings_.preferences().squareLetters,
                     .floorNames = controller_.match().setup().floor.has_value(),
                     .tagged = position};
    if (state.pending) {
        const MoveList moves = controller_.match().rules().moves(position, *state.pending);
        marks.moves.assign(moves.begin(), moves.end());
    }
    if (settings_.preferences().stepNumbers) {
        marks.steps = position.isOver() ? 0 : position.mover();
    }
    for (const RiskLine& line : risks_->lines()) {
        if (!line.move) {
            marks.tags.push_back({line.piece, percentText(line.risk.chance.value())});
        }
    }
    board_.setLayers(layersFor(marks));
}

void ClassroomFeature::showEditor() {
    const Setup& last = settings_.lastChoice().setup;
    positions_.showEditor(controller_.hasGame()
                              ? PositionDraft(controller_.match(), controller_.shown())
                              : PositionDraft(last.rules, last.seats));
}

}  // namespace vimanam
