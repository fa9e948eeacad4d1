#pragma once

#include <memory>
#include <vector>

#include "app/lab/class_book.h"
#include "app/storage/settings.h"
#include "classroom/lesson_plan.h"
#include "gui/navigation/navigator.h"

class QButtonGroup;

namespace Ui {
class LabPageForm;
}

namespace vimanam {

class ClassFiles;
class LabStep;

/// The shell lab: the steps of the lesson, one at a time, for the class in hand.
class LabPage : public Page {
    Q_OBJECT

public:
    LabPage(Navigator& navigator, ClassBook& book, Settings& settings, QWidget* parent);
    ~LabPage() override;

    [[nodiscard]] bool showsClass() const override { return true; }
    /// The words on the button that leaves the lab.
    void setWayOut(const QString& text);
    /// Goes to the table of throws, and previews the sheet.
    void openSheet(const QString& path);
    /// For a lesson, which must then lead the page.
    void showTopic(LabTopic topic);
    void showClasses();

signals:
    void gameWanted();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void followLead() override;

private:
    /// Makes the steps afresh, so that each class begins with the theory hidden.
    void beginLesson();
    [[nodiscard]] LabStep& step() const;
    void showStep(int index);
    void stepBy(int direction);
    void stepForward() { stepBy(1); }
    void stepBack() { stepBy(-1); }
    void addExportMenu();
    void exportPicture();
    void refresh();

    Navigator& navigator_;
    ClassBook& book_;
    Settings& settings_;
    std::unique_ptr<Ui::LabPageForm> ui_;
    std::unique_ptr<ClassFiles> files_;
    QButtonGroup* tabs_;
    LabTopic topic_ = LabTopic::Predict;
    std::vector<std::unique_ptr<LabStep>> steps_;
};

}  // namespace vimanam
