#include "gui/print/print_dialog.h"

#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

#include "app/lab/class_store.h"
#include "app/storage/files.h"
#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "classroom/shell_class.h"
#include "games/catalogue.h"
#include "gui/navigation/file_chooser.h"
#include "gui/print/paper_rules_dialog.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"
#include "ui_print_dialog.h"

namespace vimanam {

PrintDialog::PrintDialog(Navigator& navigator, Handout handout, QWidget* parent)
    : Dialog(parent),
      navigator_(navigator),
      ui_(std::make_unique<Ui::PrintDialogForm>()),
      handout_(std::move(handout)) {
    ui_->setupUi(this);
    ui_->status->setLines(2.1);
    ui_->kind->addItems({tr("A board with pieces"), tr("The rules"), tr("A tally sheet")});
    ui_->kind->setCurrentIndex(static_cast<int>(handout_.kind));
    ui_->paper->addItems({tr("A4"), tr("Letter")});
    ui_->paper->setCurrentIndex(handout_.paper == QPageSize::A4 ? 0 : 1);
    ui_->ink->addItems({tr("Colour"), tr("Black and white")});
    limitText(*ui_->name, nameRefusal);
    ui_->name->setText(handout_.name);
    ui_->shells->setRange(1, mostShells);
    ui_->shells->setValue(handout_.shells);
    ui_->throwsAsked->setRange(1, largestCount);
    ui_->throwsAsked->setValue(handout_.throwsAsked);
    listGames();
    refresh();
    finishSetup(940, {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel});
    setFocusProxy(ui_->kind);

    for (const QComboBox* const box : {ui_->kind, ui_->paper, ui_->ink}) {
        connect(box, &QComboBox::currentIndexChanged, this, &PrintDialog::refresh);
    }
    for (const QSpinBox* const box : {ui_->shells, ui_->throwsAsked}) {
        connect(box, &QSpinBox::valueChanged, this, &PrintDialog::refresh);
    }
    connect(ui_->name, &QLineEdit::textChanged, this, &PrintDialog::refresh);
    connect(ui_->game, &QComboBox::currentIndexChanged, this,
            [this](int index) { chooseRules(offered_[index]); });
    connect(ui_->houseRules, &QPushButton::clicked, this, &PrintDialog::showHouseRules);
    connect(ui_->print, &QPushButton::clicked, this, &PrintDialog::print);
}

PrintDialog::~PrintDialog() = default;

void PrintDialog::listGames() {
    const RuleSet& given = handout_.setup.rules;
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            const bool isGiven = &preset == &given.preset();
            offered_.push_back(isGiven ? given : RuleSet(catalogue(), preset.name));
            ui_->game->addItem(rulesTitle(offered_.back()));
            if (isGiven) {
                ui_->game->setCurrentIndex(ui_->game->count() - 1);
            }
        }
    }
}

void PrintDialog::chooseRules(const RuleSet& rules) {
    handout_.setup.rules = rules;
    handout_.setup.seats.resize(rules.seats());
    keepColoursApart(handout_.setup.seats, 0);
    offered_[ui_->game->currentIndex()] = handout_.setup.rules;
    refresh();
}

void PrintDialog::showHouseRules() {
    connect(navigator_.dialogs().open<PaperRulesDialog>(handout_.setup.rules),
            &PaperRulesDialog::chosen, this, &PrintDialog::chooseRules);
}

void PrintDialog::refresh() {
    handout_.kind = static_cast<Handout::Kind>(ui_->kind->currentIndex());
    handout_.paper = ui_->paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
    handout_.colour = ui_->ink->currentIndex() == 0;
    handout_.name = ui_->name->text().simplified();
    handout_.shells = ui_->shells->value();
    handout_.throwsAsked = ui_->throwsAsked->value();
    const bool tally = handout_.kind == Handout::Kind::TallyPage;
    for (QWidget* const widget :
         std::initializer_list<QWidget*>{ui_->gameLabel, ui_->game, ui_->houseRules}) {
        widget->setVisible(!tally);
    }
    for (QWidget* const widget : std::initializer_list<QWidget*>{
             ui_->shellsLabel, ui_->shells, ui_->throwsLabel, ui_->throwsAsked}) {
        widget->setVisible(tally);
    }
    ui_->status->clear();
    ui_->preview->setHandout(handout_);
}

void PrintDialog::accept() {
    const auto write = [handout = handout_,
                        &sprites = Look::of(this).sprites()](const QString& path) {
        return writeAtomically(path, handoutPdf(handout, sprites));
    };
    const auto report = [status = QPointer(ui_->status)](const QString& news) {
        if (status) {
            status->setText(news);
        }
    };
    chooseFileToSave(
        navigator_, tr("Save as a PDF"),
        {{tr("PDF documents"), "pdf"}, fileStem(handoutTitle(handout_)), write, report});
}

void PrintDialog::print() {
    // Looking for printers can be slow, so nothing does until now.
    if (QPrinterInfo::availablePrinterNames().isEmpty()) {
        navigator_.showMessage(
            tr("This computer has no printer"),
            tr("Save the page as a PDF, and print it on a computer that has one."));
        return;
    }
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageLayout(handoutLayout(handout_));
    printer->setDocName(handoutTitle(handout_));
    printer->setColorMode(handout_.colour ? QPrinter::Color : QPrinter::GrayScale);
    auto* const dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::finished, this, [this, dialog, printer](int result) {
        dialog->deleteLater();
        if (result == QDialog::Accepted) {
            // Qt does not pass on whether the system took the job.
            ui_->status->setText(
                printHandout(*printer, handout_, Look::of(this).sprites())
                    ? tr("We asked for it to be printed. If nothing comes out, save a PDF.")
                    : tr("It could not be printed. Try saving a PDF."));
        }
    });
    dialog->open();
}

}  // namespace vimanam
