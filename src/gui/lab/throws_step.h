#pragma once

#include <memory>
#include <vector>

#include "app/lab/class_book.h"
#include "classroom/shell_class.h"
#include "gui/lab/lab_step.h"

namespace Ui {
class LabThrowsForm;
}

namespace vimanam {

class DialogHost;
class TallyModel;

/// The class's real throws: first the table in which they are typed, and then their chart.
class ThrowsStep : public LabStep {
    Q_OBJECT

public:
    ThrowsStep(ClassBook& book, DialogHost& dialogs, QWidget* parent);
    ~ThrowsStep() override;

    [[nodiscard]] QString name() const override { return tr("Our throws"); }
    [[nodiscard]] QString question() const override { return tr("What did we throw?"); }
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] const Figure& figure() const override;
    bool advance() override { return setCharted(true); }
    bool retreat() override { return setCharted(false); }

signals:
    void pasteWanted();
    void sheetWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns whether that is a change.
    bool setCharted(bool charted);
    /// Whether the table's cursor is in the row of a group that exists.
    [[nodiscard]] bool isOnGroup() const;
    void removeGroup();
    void goToSheet();
    void goToNextGroup();
    void chooseOtherClasses();
    void listGroups();
    void refresh();

    ClassBook& book_;
    DialogHost& dialogs_;
    std::unique_ptr<Ui::LabThrowsForm> ui_;
    QAction* undo_;
    TallyModel* model_;
    /// Copies, which are charted beside the class or together with it.
    std::vector<ShellClass> others_;
    bool isTogether_ = false;
    bool charted_ = false;
};

}  // namespace vimanam
