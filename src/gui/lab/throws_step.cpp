#include "gui/lab/throws_step.h"

#include "app/lab/lab_words.h"
#include "app/lab/tally_model.h"
#include "gui/input/command.h"
#include "gui/lab/chart_painter.h"
#include "gui/theme/look.h"
#include "ui_lab_throws.h"

namespace vimanam {

ThrowsStep::ThrowsStep(ClassBook& book, QWidget* parent)
    : LabStep(parent),
      book_(book),
      ui_(std::make_unique<Ui::LabThrowsForm>()),
      undo_(addCommand(this, {.keys = {Qt::CTRL | Qt::Key_Z}, .repeats = true}, &book,
                       &ClassBook::undo)) {
    ui_->setupUi(this);
    ui_->caption->setLines(2.1);
    ui_->table->setModel(new TallyModel(book, this));
    ui_->table->goToNextGroup();
    setFocusProxy(ui_->table);

    bindButton(ui_->paste,
               addCommand(this, {.keys = QKeySequence::keyBindings(QKeySequence::Paste)}, this,
                          &ThrowsStep::pasteWanted));
    connect(ui_->openSheet, &QPushButton::clicked, this, &ThrowsStep::sheetWanted);
    connect(ui_->removeGroup, &QPushButton::clicked, this, &ThrowsStep::removeGroup);
    bindButton(ui_->undoEdit, undo_);
    connect(ui_->toChart, &QPushButton::clicked, this, &ThrowsStep::advance);
    connect(ui_->toTable, &QPushButton::clicked, this, &ThrowsStep::retreat);
    connect(ui_->group, &QComboBox::activated, this, [this](int index) {
        // Beside the whole class's counts, one group's are too small to see.
        ui_->shares->setChecked(ui_->shares->isChecked() || index > 0);
        refresh();
    });
    for (const QCheckBox* const box : {ui_->shares, ui_->theory}) {
        connect(box, &QCheckBox::clicked, this, &ThrowsStep::refresh);
    }
    connect(ui_->table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { ui_->removeGroup->setEnabled(isOnGroup()); });
    connect(&book, &ClassBook::changed, this, &ThrowsStep::refresh);
    refresh();
}

ThrowsStep::~ThrowsStep() = default;

QString ThrowsStep::caption() const {
    return ui_->caption->text();
}

const Figure& ThrowsStep::figure() const {
    return *ui_->figure;
}

bool ThrowsStep::setCharted(bool charted) {
    if (std::exchange(charted_, charted) == charted) {
        return false;
    }
    setFocusProxy(charted ? static_cast<QWidget*>(ui_->group) : ui_->table);
    refresh();
    setFocus();
    return true;
}

bool ThrowsStep::isOnGroup() const {
    const int row = ui_->table->currentIndex().row();
    return row >= 0 && row < std::ssize(book_.current().groups);
}

void ThrowsStep::removeGroup() {
    if (const int row = ui_->table->currentIndex().row(); isOnGroup()) {
        book_.change([row](ShellClass& into) { into.groups.erase(into.groups.begin() + row); });
    }
    ui_->table->setFocus();
}

void ThrowsStep::listGroups() {
    const ShellClass& now = book_.current();
    const int chosen = ui_->group->currentIndex();
    ui_->group->clear();
    ui_->group->addItem(tr("Nobody"));
    for (int group = 0; group < std::ssize(now.groups); ++group) {
        ui_->group->addItem(groupTitle(now, group));
    }
    ui_->group->setCurrentIndex(chosen > 0 && chosen < ui_->group->count() ? chosen : 0);
}

void ThrowsStep::refresh() {
    const ShellClass& now = book_.current();
    listGroups();
    if (!ui_->table->currentIndex().isValid()) {
        ui_->table->goToNextGroup();
    }
    const bool roomForBoth = width() >= Look::of(this).scaled(1300);
    ui_->table->setVisible(!charted_);
    ui_->tableControls->setVisible(!charted_);
    ui_->figure->setVisible(charted_ || roomForBoth);
    ui_->chartControls->setVisible(charted_);
    undo_->setEnabled(book_.canUndo());
    ui_->removeGroup->setEnabled(isOnGroup());
    ui_->caption->setText(charted_ ? resultText(now) : progressText(now));
    const int chosen = ui_->group->currentIndex();
    showChart(*ui_->figure, classChart(now, chosen > 0 ? std::optional(chosen - 1) : std::nullopt,
                                       {ui_->shares->isChecked(), ui_->theory->isChecked()}));
}

void ThrowsStep::resizeEvent(QResizeEvent* event) {
    LabStep::resizeEvent(event);
    refresh();
}

}  // namespace vimanam
