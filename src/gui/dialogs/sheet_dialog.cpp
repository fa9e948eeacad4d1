#include "gui/dialogs/sheet_dialog.h"

#include <QSignalBlocker>

#include <algorithm>
#include <utility>

#include "app/wording/sentences.h"
#include "gui/input/command.h"
#include "gui/theme/look.h"
#include "probability/shells.h"
#include "ui_sheet_dialog.h"

namespace vimanam {

SheetDialog::SheetDialog(Spreadsheet sheet, Purpose purpose, QWidget* parent)
    : Dialog(parent),
      purpose_(std::move(purpose)),
      sheet_(std::move(sheet), purpose_.kind),
      ui_(std::make_unique<Ui::SheetDialogForm>()) {
    ui_->setupUi(this);
    ui_->title->setText(purpose_.title);
    ui_->accept->setText(purpose_.acceptText);
    ui_->table->setSheet(sheet_);
    ui_->shells->setRange(1, mostShells);
    ui_->shells->setMinimumWidth(Look::of(this).scaled(140));
    ui_->shells->setVisible(purpose_.kind == SheetKind::Tallies);
    ui_->shellsLabel->setVisible(purpose_.kind == SheetKind::Tallies);
    for (QLabel* const label : {ui_->question, ui_->outcome}) {
        label->setMinimumWidth(1);
    }
    finishSetup(960, {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel});

    bindButton(ui_->turn, addCommand(this, {}, &sheet_, &SheetModel::turn));
    bindButton(ui_->agree, addCommand(this, {}, &sheet_, &SheetModel::agree));
    bindButton(ui_->leaveOut, addCommand(this, {}, this, &SheetDialog::leaveOutDoubted));
    connect(ui_->shells, &QSpinBox::valueChanged, &sheet_, &SheetModel::setShells);
    connect(&sheet_, &SheetModel::marked, this, &SheetDialog::refresh);
    refresh();
}

SheetDialog::~SheetDialog() = default;

void SheetDialog::refresh() {
    constexpr qsizetype mostNoteLines = 3;
    const bool wasAnswering = ui_->doubt->isAncestorOf(focusWidget());
    QStringList notes = sheet_.notes();
    try {
        const Outcome outcome = purpose_.describe(sheet_.sheet(), sheet_.marks());
        ui_->outcome->setText(outcome.text);
        ui_->accept->setEnabled(!sheet_.doubt());
        for (const Remark& note : outcome.notes) {
            notes << sheet_.remarkText(note);
        }
    } catch (const InputError& error) {
        showMistake(error);
    }
    ui_->notes->setPlainText(notes.join('\n'));
    ui_->notes->setVisible(!notes.isEmpty());
    // Indian scripts need taller lines than Latin ones.
    ui_->notes->setFixedHeight(
        Look::of(this).scaled((static_cast<int>(std::min(notes.size(), mostNoteLines)) * 26) + 14));
    const QSignalBlocker quiet(ui_->shells);
    ui_->shells->setValue(sheet_.marks().shells);
    showDoubt();
    // No answer has the focus, so that Enter never settles a doubt unread.
    setFocusProxy(ui_->accept->isEnabled() ? static_cast<QWidget*>(ui_->accept) : ui_->table);
    if (wasAnswering) {
        setFocus();
    }
    setAccessibleDescription(sheet_.doubt() ? ui_->question->text() : ui_->outcome->text());
    emit reshaped();
}

void SheetDialog::showDoubt() {
    const std::optional<Remark>& doubt = sheet_.doubt();
    ui_->doubt->setVisible(doubt.has_value());
    if (!doubt) {
        return;
    }
    QString request;
    if (doubt->doubt == Doubt::Layout) {
        request = tr("Look at the marks, and change any that are wrong.");
        ui_->agree->setText(tr("The marks are right"));
    } else if (doubt->doubt == Doubt::Shells) {
        request = tr("If it was another number, change it below.");
        ui_->agree->setText(tr("It was %n shell(s)", nullptr, sheet_.marks().shells));
    } else if (doubt->doubt == Doubt::Record) {
        ui_->agree->setText(purpose_.kind == SheetKind::Cards ? tr("It is a card")
                                                              : tr("It is a group"));
    } else {
        request = tr("Leave it out, or cancel and mend the sheet.");
    }
    ui_->question->setText(sentences({sheet_.remarkText(*doubt), request}));
    ui_->agree->setVisible(doubt->doubt != Doubt::Unreadable);
    ui_->leaveOut->setVisible(doubt->doubt == Doubt::Unreadable || doubt->doubt == Doubt::Record);
    if (doubt->line) {
        ui_->table->showLine(*doubt->line);
    }
}

void SheetDialog::leaveOutDoubted() {
    if (const std::optional<Remark>& doubt = sheet_.doubt(); doubt && doubt->line) {
        sheet_.setMark(*doubt->line, {Use::LeftOut});
    }
}

void SheetDialog::showMistake(const InputError& error) {
    ui_->outcome->setText(errorText(error));
    ui_->accept->setEnabled(false);
}

void SheetDialog::accept() {
    try {
        purpose_.take(sheet_.sheet(), sheet_.marks());
        dismiss();
    } catch (const InputError& error) {
        showMistake(error);
    }
}

}  // namespace vimanam
