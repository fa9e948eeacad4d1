#pragma once

#include <QMetaObject>
#include <QTimer>

#include <optional>
#include <string>

#include "app/lab/lesson_run.h"
#include "classroom/lesson_plan.h"
#include "gui/input/command.h"
#include "gui/navigation/feature.h"
#include "gui/navigation/navigator.h"
class QToolBar;

namespace vimanam {

class AppModel;

class LessonStrip;
class SlidePage;

/// The Classroom screen, and the lessons that run from it. A lesson shows its own slides, and asks
/// other features for its other scenes.
class TeachFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* classroomScreen;
    };

    TeachFeature(Navigator& navigator, AppModel& model);

    [[nodiscard]] const Commands& commands() const { return commands_; }
    /// For the foot of the window. It shows while a lesson runs.
    [[nodiscard]] QToolBar* strip() const;

    /// Turns classroom mode on, and shows the Classroom screen.
    void enterClassroom();
    /// Goes on with one of the class's games.
    void resumeGame(const std::string& file);

signals:
    /// Each of these two must show its page at once.
    void labWanted(vimanam::LabTopic topic);
    void positionWanted(int index);

    void packWanted(const vimanam::LessonPlan& plan);
    void floorGameWanted();
    void floorPackWanted();
    void classesWanted();
    void positionsWanted();
    void cardsWanted();

protected:
    void refresh() override;

private:
    void showClassroom();
    void followMode();
    void begin(const LessonPlan& plan);
    void turn(int direction);
    void showScene();
    SlidePage& slidePage();
    void showOurGame();
    void showTeamsGame();
    /// Does what the clicker's button would, but never throws or moves for a team.
    void press(int direction);
    void followRunningOut(int direction);
    void offerBreak();
    void tick();
    /// Undoes what the scene turned on.
    void leaveScene();

    AppModel& model_;
    Commands commands_{};
    LessonStrip* strip_;
    /// It outlasts a visit to another page, so that its clock runs on.
    std::optional<LessonRun> run_;
    QMetaObject::Connection runningOut_;
    QTimer clock_;
    bool isTurning_ = false;
    bool hasOfferedBreak_ = false;
    bool hasShownRisk_ = false;
    bool wasClassroom_ = false;
};

}  // namespace vimanam
