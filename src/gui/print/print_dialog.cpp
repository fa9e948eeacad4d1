#include "gui/print/print_dialog.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

#include <algorithm>

#include "app/classroom/floor_game.h"
#include "app/lab/class_store.h"
#include "app/learn/lesson.h"
#include "app/storage/files.h"
#include "app/wording/language.h"
#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "classroom/shell_class.h"
#include "games/catalogue.h"
#include "gui/material/teaching_material.h"
#include "gui/navigation/file_chooser.h"
#include "gui/print/paper_rules_dialog.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"
#include "gui/widgets/tick_list.h"
#include "ui_print_dialog.h"

namespace vimanam {

PrintDialog::PrintDialog(Navigator& navigator, Handout handout,
                         std::vector<PreparedPosition> positions, QWidget* parent)
    : Dialog(parent),
      navigator_(navigator),
      ui_(std::make_unique<Ui::PrintDialogForm>()),
      handout_(std::move(handout)),
      chosen_(handout_.setup),
      positions_(std::move(positions)),
      plans_(lessonPlans()) {
    ui_->setupUi(this);
    ui_->status->setLines(2.1);
    listKinds();
    ui_->paper->addItems({tr("A4"), tr("Letter")});
    ui_->paper->setCurrentIndex(handout_.paper == QPageSize::A4 ? 0 : 1);
    ui_->ink->addItems({tr("Colour"), tr("Black and white")});
    limitText(*ui_->name, nameRefusal);
    ui_->name->setText(handout_.name);
    ui_->sheets->setRange(1, mostGroups);
    ui_->sheets->setValue(handout_.sheets);
    ui_->withEnglish->setVisible(inEnglish([] { return tr("The rules"); }) != tr("The rules"));
    for (const PreparedPosition& position : positions_) {
        addTickRow(*ui_->positions, lessonWords(position.title),
                   std::any_of(handout_.positions.begin(), handout_.positions.end(),
                               [&position](const PreparedPosition& each) {
                                   return each.title == position.title &&
                                          each.question == position.question;
                               }));
    }
    if (const std::vector<int> ticked = tickedRows(*ui_->positions); !ticked.empty()) {
        ui_->positions->setCurrentRow(ticked.front());
    }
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
    for (const QSpinBox* const box : {ui_->sheets, ui_->shells, ui_->throwsAsked}) {
        connect(box, &QSpinBox::valueChanged, this, &PrintDialog::refresh);
    }
    connect(ui_->name, &QLineEdit::textChanged, this, &PrintDialog::refresh);
    connect(ui_->game, &QComboBox::currentIndexChanged, this,
            [this](int index) { chooseRules(offered_[index]); });
    connect(ui_->withEnglish, &QCheckBox::toggled, this, &PrintDialog::refresh);
    connect(ui_->positions, &QListWidget::itemChanged, this, &PrintDialog::refresh);
    connect(ui_->previous, &QPushButton::clicked, this,
            [this] { turnTo((page_ + pages_ - 1) % pages_); });
    connect(ui_->next, &QPushButton::clicked, this, [this] { turnTo((page_ + 1) % pages_); });
    connect(ui_->houseRules, &QPushButton::clicked, this, &PrintDialog::showHouseRules);
    connect(ui_->print, &QPushButton::clicked, this, &PrintDialog::print);
}

PrintDialog::~PrintDialog() = default;

void PrintDialog::listKinds() {
    // In the order of Handout::Kind, whose last stands for every lesson.
    ui_->kind->addItems({tr("A board with pieces"), tr("The rules"), tr("A tally sheet"),
                         tr("Worksheets"), tr("Answers to the worksheets"), tr("Human Amdavad")});
    int index = static_cast<int>(handout_.kind);
    for (const LessonPlan& plan : plans_) {
        index = handout_.kind == Handout::Kind::LessonPack && plan.name == handout_.plan.name
                    ? ui_->kind->count()
                    : index;
        ui_->kind->addItem(tr("The pack for lesson %1").arg(&plan - plans_.data() + 1));
    }
    ui_->kind->setCurrentIndex(index);
}

void PrintDialog::listGames() {
    const RuleSet& given = chosen_.rules;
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
    chosen_.rules = rules;
    chosen_.seats.resize(rules.seats());
    keepColoursApart(chosen_.seats, 0);
    offered_[ui_->game->currentIndex()] = rules;
    refresh();
}

void PrintDialog::showHouseRules() {
    connect(navigator_.dialogs().open<PaperRulesDialog>(chosen_.rules), &PaperRulesDialog::chosen,
            this, &PrintDialog::chooseRules);
}

void PrintDialog::readFields() {
    handout_.paper = ui_->paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
    handout_.colour = ui_->ink->currentIndex() == 0;
    handout_.withEnglish = ui_->withEnglish->isChecked();
    handout_.name = ui_->name->text().simplified();
    handout_.sheets = ui_->sheets->value();
    handout_.shells = ui_->shells->value();
    handout_.throwsAsked = ui_->throwsAsked->value();
    const int lesson = ui_->kind->currentIndex() - static_cast<int>(Handout::Kind::LessonPack);
    if (lesson >= 0) {
        makePack(handout_, plans_[lesson]);
        return;
    }
    handout_.kind = static_cast<Handout::Kind>(ui_->kind->currentIndex());
    handout_.setup = handout_.kind == Handout::Kind::FloorPack && !chosen_.floor
                         ? Setup(floorRules(mostFloorTeams))
                         : chosen_;
    handout_.positions.clear();
    for (const int row : tickedRows(*ui_->positions)) {
        handout_.positions.push_back(positions_[row]);
    }
}

void PrintDialog::refresh() {
    using Kind = Handout::Kind;
    const Kind before = handout_.kind;
    readFields();
    const Kind kind = handout_.kind;
    const std::vector<PackPart>& pack = handout_.plan.pack;
    const bool hasSheets = kind == Kind::LessonPack &&
                           std::find(pack.begin(), pack.end(), PackPart::Tallies) != pack.end();
    const bool hasPositions = kind == Kind::Worksheets || kind == Kind::AnswerKey;
    const auto offer = [](bool wanted, std::initializer_list<QWidget*> widgets) {
        for (QWidget* const widget : widgets) {
            widget->setVisible(wanted);
        }
    };
    offer(kind == Kind::BoardPage || kind == Kind::RulesPage,
          {ui_->gameLabel, ui_->game, ui_->houseRules});
    offer(kind == Kind::TallyPage,
          {ui_->shellsLabel, ui_->shells, ui_->throwsLabel, ui_->throwsAsked});
    offer(hasSheets, {ui_->sheetsLabel, ui_->sheets});
    offer(hasPositions, {ui_->positions});
    for (QWidget* const button : {ui_->print, ui_->accept}) {
        button->setEnabled(!hasPositions || !handout_.positions.empty());
    }
    ui_->status->setText(
        kind == Kind::Worksheets
            ? tr("Tick the positions to print. Their answers are a separate choice under Print.")
            : QString());
    pages_ = pageCount(handout_);
    turnTo(kind == before ? page_ : 0);
}

void PrintDialog::turnTo(int page) {
    page_ = std::clamp(page, 0, pages_ - 1);
    ui_->turning->setVisible(pages_ > 1);
    ui_->page->setText(tr("Page %1 of %2").arg(page_ + 1).arg(pages_));
    ui_->preview->setHandout(handout_, page_);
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
