#include "gui/dialogs/message_dialog.h"

#include "ui_message_dialog.h"

namespace vimanam {

MessageDialog::MessageDialog(Content content, QWidget* parent)
    : Dialog(parent), action_(std::move(content.action)) {
    Ui::MessageDialogForm form;
    form.setupUi(this);
    form.title->setText(content.title);
    form.text->setText(content.text);
    form.text->setMinimumWidth(1);
    form.cancel->setVisible(action_ != nullptr);
    finishSetup(520, {.title = form.title, .accept = form.accept, .cancel = form.cancel});
    setAccessibleDescription(content.text);
    if (action_) {
        form.accept->setText(content.actionText);
        setFocusProxy(form.cancel);
    }
}

void MessageDialog::accept() {
    dismiss();
    if (action_) {
        action_();
    }
}

}  // namespace vimanam
