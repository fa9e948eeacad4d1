#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <vector>

#include "app/classroom/sheet_model.h"
#include "gui/dialogs/dialog.h"

namespace Ui {
class SheetDialogForm;
}

namespace vimanam {

/// The preview of a sheet of tallies or a deck: the table, its marks, and what follows from them.
/// It asks about each doubt, and hands nothing on until the teacher agrees.
class SheetDialog : public Dialog {
    Q_OBJECT

public:
    struct Outcome {
        QString text;
        std::vector<Remark> notes;
    };

    struct Purpose {
        SheetKind kind = SheetKind::Tallies;
        QString title;
        QString acceptText;
        /// What the marks give. It throws InputError if they give nothing of use.
        std::function<Outcome(const Spreadsheet&, const Marks&)> describe;
        /// It may throw InputError too, and the dialog then stays.
        std::function<void(const Spreadsheet&, const Marks&)> take;
    };

    SheetDialog(Spreadsheet sheet, Purpose purpose, QWidget* parent);
    ~SheetDialog() override;

    [[nodiscard]] SheetModel& sheet() { return sheet_; }

protected:
    void accept() override;

private:
    void refresh();
    void showDoubt();
    void leaveOutDoubted();
    void showMistake(const InputError& error);

    Purpose purpose_;
    SheetModel sheet_;
    std::unique_ptr<Ui::SheetDialogForm> ui_;
};

}  // namespace vimanam
