#include "gui/teach/teach_feature.h"

#include <QAction>
#include <QKeySequence>
#include <QToolBar>

#include <utility>

#include "app/app_model.h"
#include "app/classroom/teams.h"
#include "app/lab/class_book.h"
#include "app/learn/lesson.h"
#include "app/play/controller.h"
#include "app/play/preferences.h"
#include "app/storage/settings.h"
#include "app/wording/sentences.h"
#include "core/error.h"
#include "core/game.h"
#include "core/match.h"
#include "core/notation.h"
#include "games/catalogue.h"
#include "gui/material/teaching_material.h"
#include "gui/navigation/page.h"
#include "gui/teach/classroom_page.h"
#include "gui/teach/game_break_dialog.h"
#include "gui/teach/lesson_strip.h"
#include "gui/teach/slide_page.h"

namespace vimanam {

TeachFeature::TeachFeature(Navigator& navigator, AppModel& model)
    : Feature(navigator), model_(model), strip_(new LessonStrip(navigator.window())) {
    commands_.classroomScreen =
        add({"classroomScreen", tr("Le&ssons and Human Amdavad"), {Qt::Key_F3}, tr("Lessons")},
            this, &TeachFeature::showClassroom);
    connect(strip_, &LessonStrip::leaveWanted, this, &TeachFeature::showClassroom);
    connect(strip_, &LessonStrip::backWanted, this, [this] { press(-1); });
    connect(strip_, &LessonStrip::forwardWanted, this, [this] { press(1); });
    clock_.setInterval(500);
    connect(&clock_, &QTimer::timeout, this, &TeachFeature::tick);
    connect(&model.settings(), &Settings::changed, this, &TeachFeature::followMode);
    connect(&model.classBook(), &ClassBook::replaced, this, [this] { run_.reset(); });
}

QToolBar* TeachFeature::strip() const {
    return strip_;
}

void TeachFeature::enterClassroom() {
    model_.settings().changeForNow([](Preferences& now) { now.classroom = true; });
    showClassroom();
}

void TeachFeature::followMode() {
    const bool classroom = model_.preferences().classroom;
    if (!std::exchange(wasClassroom_, classroom) && classroom && navigator().isAtStart() &&
        navigator().dialogs().top() == nullptr) {
        showClassroom();
    }
}

void TeachFeature::showClassroom() {
    model_.classBook().takeUpToday();
    if (navigator().find<ClassroomPage>() == nullptr) {
        const auto* const page = &navigator().page<ClassroomPage>(model_, lessonPlans());
        connect(page, &ClassroomPage::lessonWanted, this, &TeachFeature::begin);
        connect(page, &ClassroomPage::packWanted, this, &TeachFeature::packWanted);
        connect(page, &ClassroomPage::floorGameWanted, this, &TeachFeature::floorGameWanted);
        connect(page, &ClassroomPage::floorPackWanted, this, &TeachFeature::floorPackWanted);
        connect(page, &ClassroomPage::classesWanted, this, &TeachFeature::classesWanted);
        connect(page, &ClassroomPage::ourGameWanted, this, &TeachFeature::showOurGame);
        connect(page, &ClassroomPage::positionsWanted, this, &TeachFeature::positionsWanted);
        connect(page, &ClassroomPage::cardsWanted, this, &TeachFeature::cardsWanted);
        connect(page, &ClassroomPage::startScreenWanted, &navigator(), &Navigator::showStart);
    }
    navigator().showHub(*navigator().find<ClassroomPage>());
}

void TeachFeature::begin(const LessonPlan& plan) {
    if (!run_ || run_->plan().name != plan.name) {
        run_.emplace(plan, model_.classBook());
    }
    showScene();
}

void TeachFeature::turn(int direction) {
    if (!run_ || (direction < 0 && run_->isAtFirst())) {
        showClassroom();
    } else if (direction > 0 && run_->isAtLast()) {
        run_->finish();
        run_.reset();
        showClassroom();
        navigator().find<ClassroomPage>()->sayLessonIsOver();
    } else {
        run_->turn(direction);
        showScene();
    }
}

SlidePage& TeachFeature::slidePage() {
    if (navigator().find<SlidePage>() == nullptr) {
        connect(&navigator().page<SlidePage>(), &SlidePage::left, this,
                &TeachFeature::showClassroom);
    }
    return *navigator().find<SlidePage>();
}

void TeachFeature::showScene() {
    leaveScene();
    isTurning_ = true;
    const LessonScene& scene = run_->scene();
    if (const Slide* const slide = std::get_if<Slide>(&scene)) {
        slidePage().present(lessonWords(run_->step().title), *slide,
                            RuleSet(catalogue(), run_->plan().rules));
        navigator().show(slidePage());
    } else if (const LabTopic* const topic = std::get_if<LabTopic>(&scene)) {
        emit labWanted(*topic);
    } else if (const auto* const position = std::get_if<PositionScene>(&scene)) {
        emit positionWanted(position->index);
    } else {
        showTeamsGame();
    }
    runningOut_ =
        connect(&navigator().current(), &Page::ranOut, this, &TeachFeature::followRunningOut);
    isTurning_ = false;
    navigator().lead();
}

void TeachFeature::showOurGame() {
    if (const std::optional<std::string> file = model_.gameOfClass().waiting()) {
        resumeGame(*file);
    }
}

void TeachFeature::resumeGame(const std::string& file) {
    try {
        model_.gameOfClass().takeUp(file);
        navigator().showGame();
    } catch (const InputError& error) {
        navigator().showMessage(tr("That file cannot be opened"), errorText(error));
    }
}

void TeachFeature::showTeamsGame() {
    const RuleSet rules(catalogue(), run_->plan().rules);
    const auto& scene = std::get<TeamsScene>(run_->scene());
    GameChoice choice = classChoice(model_.classBook().current(), rules);
    if (!scene.start.empty()) {
        choice.from = parsePosition(*rules.build(), scene.start);
    }
    if (const std::optional<std::string> file =
            model_.gameOfClass().waiting([&](const Setup& setup) {
                return setup.rules == rules && setup.start == choice.from;
            })) {
        resumeGame(*file);
    } else {
        model_.start(choice);
    }
    hasOfferedBreak_ = run_->secondsLeft() == 0;
    hasShownRisk_ = scene.showsRisk;
    // Until the ways have been counted, the risk would give their number away.
    model_.settings().changeForNow(
        [this](Preferences& now) { now.risk = now.stepNumbers = hasShownRisk_; });
}

void TeachFeature::leaveScene() {
    disconnect(runningOut_);
    if (std::exchange(hasShownRisk_, false)) {
        model_.settings().changeForNow(
            [](Preferences& now) { now.risk = now.stepNumbers = false; });
    }
}

void TeachFeature::press(int direction) {
    const QKeySequence key(direction > 0 ? Qt::Key_PageDown : Qt::Key_PageUp);
    if (navigator().isAtGame() || navigator().dialogs().top() != nullptr) {
        turn(direction);
        return;
    }
    for (QAction* const command : navigator().current().actions()) {
        if (command->shortcuts().contains(key)) {
            command->trigger();
        }
    }
}

void TeachFeature::followRunningOut(int direction) {
    navigator().isAtGame() && direction < 0 ? offerBreak() : turn(direction);
}

void TeachFeature::offerBreak() {
    connect(navigator().dialogs().open<GameBreakDialog>(), &GameBreakDialog::turnWanted, this,
            &TeachFeature::turn);
}

void TeachFeature::tick() {
    if (!run_) {
        return;
    }
    strip_->follow(*run_);
    if (navigator().isShowing<SlidePage>()) {
        slidePage().showSecondsLeft(run_->secondsLeft());
    }
    if (run_->secondsLeft() == 0 && model_.controller().phase() == Phase::AwaitingThrow &&
        !std::exchange(hasOfferedBreak_, true)) {
        offerBreak();
    }
}

void TeachFeature::refresh() {
    if (isTurning_) {
        return;
    }
    const bool isRunning = navigator().current().isLed();
    strip_->setVisible(isRunning);
    if (isRunning) {
        clock_.start();
        tick();
    } else {
        clock_.stop();
        leaveScene();
    }
}

}  // namespace vimanam
