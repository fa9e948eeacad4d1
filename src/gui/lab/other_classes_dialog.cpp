#include "gui/lab/other_classes_dialog.h"

#include <QPushButton>

#include <utility>

#include "app/lab/lab_words.h"
#include "app/storage/files.h"
#include "classroom/class_file.h"
#include "core/error.h"
#include "gui/widgets/tick_list.h"
#include "probability/shells.h"
#include "ui_other_classes_dialog.h"

namespace vimanam {

OtherClassesDialog::OtherClassesDialog(const ClassBook& book, QWidget* parent)
    : Dialog(parent), ui_(std::make_unique<Ui::OtherClassesDialogForm>()) {
    ui_->setupUi(this);
    for (const StoredFile& stored : book.store().list()) {
        try {
            ShellClass saved = readClass(nativePath(stored.path));
            if (stored.path != book.path() && saved.shells == book.current().shells &&
                throwsIn(saved.pooled()) > 0) {
                addTickRow(*ui_->classes, savedClassText(saved, stored), classes_.empty());
                classes_.push_back(std::move(saved));
            }
        } catch (const InputError&) {
            continue;  // The list of classes says why.
        }
    }
    ui_->help->setText(classes_.empty()
                           ? tr("No other class has thrown as many shells as ours yet.")
                           : tr("Tick the classes to show. Only the chart changes, and every class "
                                "keeps its own throws."));
    for (QWidget* const widget :
         std::initializer_list<QWidget*>{ui_->classes, ui_->together, ui_->accept}) {
        widget->setEnabled(!classes_.empty());
    }
    finishSetup(720, {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel});
    setFocusProxy(classes_.empty() ? ui_->cancel : ui_->accept);
    connect(ui_->together, &QPushButton::clicked, this, [this] { choose(true); });
}

OtherClassesDialog::~OtherClassesDialog() = default;

void OtherClassesDialog::choose(bool together) {
    std::vector<ShellClass> ticked;
    for (const int row : tickedRows(*ui_->classes)) {
        ticked.push_back(classes_[row]);
    }
    dismiss();
    emit chosen(ticked, together);
}

}  // namespace vimanam
