#pragma once

#include <QWidget>

#include <memory>
#include <vector>

#include "app/lab/class_book.h"
#include "gui/navigation/navigator.h"

class QButtonGroup;

namespace Ui {
class LabPageForm;
}

namespace vimanam {

class ClassFiles;
class LabStep;

/// The shell lab: the steps of the lesson, one at a time, for the class in hand.
class LabPage : public QWidget {
    Q_OBJECT

public:
    explicit LabPage(Navigator& shell);
    ~LabPage() override;

    [[nodiscard]] ClassBook& book() { return book_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes the steps afresh, so that each class begins with the theory hidden.
    void beginLesson();
    [[nodiscard]] LabStep& step() const;
    void showStep(int index);
    void stepBy(int direction);
    void addExportMenu();
    void offerGame();
    void refresh();

    Navigator& navigator_;
    ClassBook book_;
    std::unique_ptr<Ui::LabPageForm> ui_;
    std::unique_ptr<ClassFiles> files_;
    QButtonGroup* tabs_;
    std::vector<std::unique_ptr<LabStep>> steps_;
};

/// Shows the window's one lab, which is made when it is first asked for.
void showShellLab(Navigator& shell);

}  // namespace vimanam
