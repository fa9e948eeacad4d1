#pragma once

#include <QString>
#include <QWidget>

#include <memory>
#include <utility>
#include <vector>

#include "classroom/lesson_plan.h"
#include "gui/navigation/page.h"
class QAbstractButton;

namespace Ui {
class ClassroomPageForm;
}

namespace vimanam {

class AppModel;
class TileButton;

/// The Classroom screen: the class in hand, the lessons and Human Amdavad, each with its paper.
class ClassroomPage : public Page {
    Q_OBJECT

public:
    ClassroomPage(AppModel& model, std::vector<LessonPlan> plans, QWidget* parent);
    ~ClassroomPage() override;

    /// It also unmarks the lessons, so that one press too many does not open one.
    void sayLessonIsOver();

    void comeIntoSight() override;
    [[nodiscard]] bool showsClass() const override { return true; }

signals:
    void lessonWanted(const vimanam::LessonPlan& plan);
    void packWanted(const vimanam::LessonPlan& plan);
    void floorGameWanted();
    void floorPackWanted();
    void classesWanted();
    void ourGameWanted();
    void positionsWanted();
    void cardsWanted();
    void startScreenWanted();

private:
    /// A tile, with a button for its paper.
    std::pair<TileButton*, QAbstractButton*> addOffer(const QString& name, const char* sprite,
                                                      const QString& title);
    /// The clicker's buttons. Forward opens the marked tile, and back marks the next.
    void openMarked();
    void markNext();

    AppModel& model_;
    std::vector<LessonPlan> plans_;
    std::unique_ptr<Ui::ClassroomPageForm> ui_;
    std::vector<TileButton*> tiles_;
};

}  // namespace vimanam
