#include "gui/lab/throws_step.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QRegularExpressionValidator>

#include "app/lab/chart.h"
#include "app/lab/lab_words.h"
#include "app/lab/tally_model.h"
#include "app/wording/sentences.h"
#include "gui/dialogs/dialog_host.h"
#include "gui/input/command.h"
#include "gui/lab/chart_painter.h"
#include "gui/lab/other_classes_dialog.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"
#include "ui_lab_throws.h"

namespace vimanam {

ThrowsStep::ThrowsStep(ClassBook& book, DialogHost& dialogs, QWidget* parent)
    : LabStep(parent),
      book_(book),
      dialogs_(dialogs),
      ui_(std::make_unique<Ui::LabThrowsForm>()),
      undo_(addCommand(this, {.keys = {Qt::CTRL | Qt::Key_Z}, .repeats = true}, &book,
                       &ClassBook::undo)),
      model_(new TallyModel(book, this)) {
    ui_->setupUi(this);
    ui_->caption->setLines(2.1);
    ui_->table->setModel(model_);
    ui_->sheetNumber->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\p{Nd}{0,3})"), this));
    connect(ui_->sheetNumber, &QLineEdit::returnPressed, this, &ThrowsStep::goToSheet);
    connect(ui_->otherClasses, &QPushButton::clicked, this, &ThrowsStep::chooseOtherClasses);
    goToNextGroup();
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
        others_.clear();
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
        book_.change([row](ShellClass& into) { into.removeGroup(row); });
    }
    ui_->table->setFocus();
}

void ThrowsStep::goToNextGroup() {
    ui_->table->goToGroup(static_cast<int>(book_.current().groups.size()));
}

void ThrowsStep::goToSheet() {
    const int number = typedCount(ui_->sheetNumber->text()).value_or(0);
    if (number < 1 || number > mostGroups) {
        remarkOn(*ui_->sheetNumber, tr("Type a number from 1 to %1.").arg(mostGroups));
        return;
    }
    model_->makeRoomFor(number);
    ui_->sheetNumber->clear();
    ui_->table->goToGroup(number - 1);
    ui_->table->setFocus();
}

void ThrowsStep::chooseOtherClasses() {
    connect(dialogs_.open<OtherClassesDialog>(book_), &OtherClassesDialog::chosen, this,
            [this](const std::vector<ShellClass>& others, bool together) {
                others_ = others;
                isTogether_ = together;
                ui_->group->setCurrentIndex(0);
                // Classes differ in size, so only their shares can be compared.
                ui_->shares->setChecked(ui_->shares->isChecked() || (!together && !others.empty()));
                refresh();
            });
}

void ThrowsStep::listGroups() {
    const ShellClass& now = book_.current();
    const int chosen = ui_->group->currentIndex();
    ui_->group->clear();
    ui_->group->addItem(others_.empty() ? tr("Our class alone") : tr("With other classes"));
    for (int group = 0; group < std::ssize(now.groups); ++group) {
        ui_->group->addItem(filled(tr("Beside %1"), {groupTitle(now, group)}));
    }
    ui_->group->setCurrentIndex(chosen > 0 && chosen < ui_->group->count() ? chosen : 0);
}

void ThrowsStep::refresh() {
    const ShellClass& now = book_.current();
    listGroups();
    if (!ui_->table->currentIndex().isValid()) {
        goToNextGroup();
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
    const ChartOptions options{ui_->shares->isChecked(), ui_->theory->isChecked()};
    std::erase_if(others_, [&now](const ShellClass& other) { return other.shells != now.shells; });
    showChart(*ui_->figure,
              others_.empty()
                  ? classChart(now, chosen > 0 ? std::optional(chosen - 1) : std::nullopt, options)
                  : classesChart(now, others_, isTogether_, options));
}

void ThrowsStep::resizeEvent(QResizeEvent* event) {
    LabStep::resizeEvent(event);
    refresh();
}

}  // namespace vimanam
