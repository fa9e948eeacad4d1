#include "gui/classroom/classroom_feature.h"

#include <QActionGroup>
#include <QDate>
#include <QGuiApplication>
#include <QMenu>

#include "app/classroom/teams.h"
#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/classroom/board_marks.h"
#include "gui/classroom/editor_page.h"
#include "gui/classroom/positions_page.h"
#include "gui/classroom/risk_panel.h"
#include "gui/navigation/file_chooser.h"
#include "gui/platform/screen_fit.h"

namespace vimanam {

ClassroomFeature::ClassroomFeature(Navigator& navigator, Controller& controller, Settings& settings,
                                   BoardHost& board)
    : Feature(navigator),
      controller_(controller),
      settings_(settings),
      board_(board),
      projector_(*navigator.window(), settings),
      dealer_(navigator, controller, settings) {
    addModeCommands();
    addBoardCommands();
    addCardCommands();
    addPositionCommands();

    risks_ = new RiskPanel(controller, settings, commands_.wholeTurn, navigator.window());
    board.addBelowBoard(risks_);
    connect(risks_, &RiskPanel::changed, this, &ClassroomFeature::markBoard);
    connect(&controller, &Controller::changed, this, &ClassroomFeature::refresh);
    connect(&settings, &Settings::changed, this, &ClassroomFeature::refresh);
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
    commands_.ownCards =
        add({"ownCards", tr("Use my &own cards…")}, &dealer_, &CardDealer::chooseOwnCards);
    commands_.pasteCards =
        add({"pasteCards", tr("Paste m&y own cards")}, &dealer_, &CardDealer::pasteCards);
    commands_.standardCards = add({"standardCards", tr("Use the stan&dard cards")}, &dealer_,
                                  &CardDealer::useStandardCards);
}

void ClassroomFeature::addPositionCommands() {
    commands_.preparedPositions =
        add({"preparedPositions", tr("Prepared pos&itions"), {Qt::Key_F7}, tr("Positions")}, this,
            &ClassroomFeature::showPreparedPositions);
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
    emit gameProposed(classChoice(settings_.lastChoice()));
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
    BoardMarks marks{.letters = settings_.preferences().squareLetters, .tagged = position};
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

void ClassroomFeature::connectPage(const BoardPage& page) {
    connect(&page, &BoardPage::left, &navigator(), &Navigator::goBack);
    connect(&page, &BoardPage::playWanted, this, &ClassroomFeature::playWanted);
}

void ClassroomFeature::showPreparedPositions() {
    if (navigator().find<PositionsPage>() == nullptr) {
        connectPage(navigator().page<PositionsPage>());
    }
    navigator().show(navigator().page<PositionsPage>());
}

void ClassroomFeature::showEditor() {
    const Setup& last = settings_.lastChoice().setup;
    const PositionDraft draft = controller_.hasGame()
                                    ? PositionDraft(controller_.match(), controller_.shown())
                                    : PositionDraft(last.rules, last.seats);
    auto* page = navigator().find<EditorPage>();
    if (page == nullptr) {
        page = &navigator().page<EditorPage>(draft);
        connectPage(*page);
        connect(page, &EditorPage::saveWanted, this, &ClassroomFeature::savePosition);
    } else if (!navigator().isShowing<EditorPage>()) {
        page->edit(draft);
    }
    navigator().show(*page);
}

void ClassroomFeature::savePosition(const Match& match) {
    chooseFileToSave(
        navigator(), tr("Save the position"),
        {recordFiles(), tr("Position %1").arg(QDate::currentDate().toString(Qt::ISODate)),
         [match](const QString& path) { return saveRecord(path, match); },
         [this](const QString& news) { navigator().find<EditorPage>()->remark(news); }});
}

}  // namespace vimanam
