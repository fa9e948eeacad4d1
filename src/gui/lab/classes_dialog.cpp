#include "gui/lab/classes_dialog.h"

#include <QFileInfo>
#include <QSignalBlocker>

#include "app/classroom/teams.h"
#include "app/lab/lab_words.h"
#include "app/storage/files.h"
#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "classroom/class_file.h"
#include "classroom/shell_class.h"
#include "core/text.h"
#include "gui/input/command.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"
#include "ui_classes_dialog.h"

namespace vimanam {

ClassesDialog::ClassesDialog(ClassBook& book, QWidget* parent)
    : Dialog(parent), book_(book), ui_(std::make_unique<Ui::ClassesDialogForm>()) {
    ui_->setupUi(this);
    limitText(*ui_->name, nameRefusal);
    limitText(*ui_->children, [](const QString& text) {
        return std::ssize(membersFrom(text)) > mostChildren
                   ? tr("That is too many. A class can have up to %1 children.").arg(mostChildren)
                   : membersRefusal(text);
    });
    ui_->pairs->setRange(1, mostGroups);
    ui_->shells->setRange(1, mostShells);
    ui_->throwsAsked->setRange(1, largestCount);
    showClass();
    finishSetup(760, {.title = ui_->title, .accept = ui_->accept});
    setFocusProxy(ui_->name);

    connect(ui_->name, &QLineEdit::textEdited, this, [this](const QString& text) {
        book_.change(
            [&](ShellClass& into) { into.name = singleLine(text.trimmed().toStdString()); },
            "name");
    });
    connect(ui_->children, &QLineEdit::textEdited, this, [this](const QString& text) {
        book_.note([&text](ShellClass& into) { into.children = membersFrom(text); });
        showPairs();
    });
    connect(ui_->pairs, &QSpinBox::valueChanged, this,
            [this](int pairs) { book_.note([pairs](ShellClass& into) { into.pairs = pairs; }); });
    connect(ui_->shells, &QSpinBox::valueChanged, &book, &ClassBook::setShells);
    connect(ui_->throwsAsked, &QSpinBox::valueChanged, this, [this](int throws) {
        book_.change([throws](ShellClass& into) { into.throwsAsked = throws; }, "throws asked");
    });
    connect(ui_->nextClass, &QPushButton::clicked, this, &ClassesDialog::nextWanted);
    connect(ui_->openClass, &QPushButton::clicked, this, &ClassesDialog::openChosen);
    connect(ui_->deleteClass, &QPushButton::clicked, this, [this] {
        if (const QListWidgetItem* const item = ui_->saved->currentItem()) {
            emit deletionWanted(item->data(Qt::UserRole).toString(), item->text());
        }
    });
    addCommand(ui_->saved, {.keys = {Qt::Key_Return}}, this, &ClassesDialog::openChosen);
    connect(ui_->saved, &QListWidget::itemActivated, this, &ClassesDialog::openChosen);
    connect(&book, &ClassBook::replaced, this, &ClassesDialog::showClass);
}

ClassesDialog::~ClassesDialog() = default;

void ClassesDialog::showClass() {
    const ShellClass& now = book_.current();
    ui_->name->setText(shownName(now.name));
    ui_->children->setText(membersText(now.children));
    showPairs();
    ui_->name->setFocus();
    ui_->shells->setValue(now.shells);
    ui_->shells->setEnabled(throwsIn(now.pooled()) == 0);
    ui_->throwsAsked->setValue(now.throwsAsked);
    listSaved();
}

void ClassesDialog::showPairs() {
    const QSignalBlocker quiet(ui_->pairs);
    ui_->pairs->setValue(book_.current().sheetsToPrint());
}

void ClassesDialog::listSaved() {
    ui_->saved->clear();
    for (const StoredFile& stored : book_.store().list()) {
        if (stored.path == book_.path()) {
            continue;
        }
        QString text;
        try {
            text = savedClassText(readClass(nativePath(stored.path)), stored);
        } catch (const InputError&) {
            text = filled(tr("%1 cannot be read. Open it to see why."),
                          {QFileInfo(stored.path).completeBaseName()});
        }
        auto* const item = new QListWidgetItem(text, ui_->saved);
        item->setData(Qt::UserRole, stored.path);
        item->setSizeHint({0, std::max(44, Look::of(this).scaled(34))});
    }
    ui_->saved->setCurrentRow(0);
    const bool any = ui_->saved->count() > 0;
    ui_->saved->setEnabled(any);
    ui_->openClass->setEnabled(any);
    ui_->deleteClass->setEnabled(any);
    ui_->savedLabel->setText(any ? tr("Other classes") : tr("There are no other classes yet."));
}

void ClassesDialog::openChosen() {
    if (const QListWidgetItem* const item = ui_->saved->currentItem()) {
        emit chosen(item->data(Qt::UserRole).toString());
    }
}

}  // namespace vimanam
