#pragma once

#include <QWidget>

#include <memory>
#include <vector>

#include "app/lab/class_book.h"
#include "classroom/shell_class.h"
#include "gui/dialogs/dialog.h"
namespace Ui {
class OtherClassesDialogForm;
}

namespace vimanam {

/// Picks saved classes to chart with the one in hand. It only reads them.
class OtherClassesDialog : public Dialog {
    Q_OBJECT

public:
    OtherClassesDialog(const ClassBook& book, QWidget* parent);
    ~OtherClassesDialog() override;

signals:
    void chosen(const std::vector<vimanam::ShellClass>& others, bool together);

protected:
    void accept() override { choose(false); }

private:
    void choose(bool together);

    std::unique_ptr<Ui::OtherClassesDialogForm> ui_;
    std::vector<ShellClass> classes_;
};

}  // namespace vimanam
