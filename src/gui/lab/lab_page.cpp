#include "gui/lab/lab_page.h"

#include <QButtonGroup>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

#include <array>

#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "gui/input/command.h"
#include "gui/lab/class_files.h"
#include "gui/lab/compare_step.h"
#include "gui/lab/computer_step.h"
#include "gui/lab/fair_step.h"
#include "gui/lab/predict_step.h"
#include "gui/lab/throws_step.h"
#include "gui/lab/ways_step.h"
#include "gui/navigation/page.h"
#include "ui_lab_page.h"

namespace vimanam {
namespace {

constexpr int labSteps = 6;
constexpr int throwsStepIndex = 1;

QString droppedSheet(const QDropEvent& event) {
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return path.endsWith(".vimanam") ? QString() : path;
}

}  // namespace

LabPage::LabPage(Navigator& navigator, ClassBook& book, Settings& settings, QWidget* parent)
    : Page(parent),
      navigator_(navigator),
      book_(book),
      settings_(settings),
      ui_(std::make_unique<Ui::LabPageForm>()),
      tabs_(new QButtonGroup(this)) {
    ui_->setupUi(this);
    files_ = std::make_unique<ClassFiles>(navigator, book_, *ui_->notices);

    for (int index = 0; index < labSteps; ++index) {
        auto* const tab = new FittedButton(ui_->panel);
        tab->setObjectName(QString("step%1").arg(index + 1));
        tab->setProperty("role", "step");
        tab->setCheckable(true);
        tab->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tabs_->addButton(tab, index);
        ui_->tabs->addWidget(tab, 1);
    }
    addExportMenu();
    beginLesson();

    connect(tabs_, &QButtonGroup::idClicked, this, &LabPage::showStep);
    connect(ui_->classes, &QPushButton::clicked, files_.get(), &ClassFiles::showClasses);
    connect(ui_->leave, &QPushButton::clicked, &navigator, &Navigator::goBack);
    addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &LabPage::stepForward);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &LabPage::stepBack);
    connect(&book_, &ClassBook::replaced, this, &LabPage::beginLesson);
    connect(&book_, &ClassBook::changed, this, &LabPage::refresh);
}

LabPage::~LabPage() = default;

void LabPage::beginLesson() {
    setFocusProxy(nullptr);
    steps_.clear();
    auto throws = std::make_unique<ThrowsStep>(book_, navigator_.dialogs(), this);
    connect(throws.get(), &ThrowsStep::pasteWanted, files_.get(), &ClassFiles::paste);
    connect(throws.get(), &ThrowsStep::sheetWanted, files_.get(), &ClassFiles::chooseSheet);
    auto fair = std::make_unique<FairStep>(book_, this);
    connect(fair.get(), &FairStep::gameWanted, this, &LabPage::gameWanted);
    steps_.push_back(std::make_unique<PredictStep>(book_, this));
    steps_.push_back(std::move(throws));
    steps_.push_back(std::make_unique<ComputerStep>(book_, settings_, this));
    steps_.push_back(std::make_unique<WaysStep>(book_, this));
    steps_.push_back(std::move(fair));
    steps_.push_back(std::make_unique<CompareStep>(book_, this));
    for (const std::unique_ptr<LabStep>& each : steps_) {
        ui_->steps->addWidget(each.get());
    }
    showStep(0);
}

LabStep& LabPage::step() const {
    return *steps_[ui_->steps->currentIndex()];
}

void LabPage::showStep(int index) {
    ui_->notices->withdraw(NoticeBar::Topic::Saved);
    ui_->steps->setCurrentIndex(index);
    tabs_->button(index)->setChecked(true);
    setFocusProxy(&step());
    if (isVisible() && navigator_.dialogs().top() == nullptr) {
        setFocus();
    }
    refresh();
}

void LabPage::stepBy(int direction) {
    const int next = ui_->steps->currentIndex() + direction;
    // The table and its chart are one step of the lab, but two of a lesson.
    const bool isHalfStep = isLed() && (topic_ == LabTopic::Table || topic_ == LabTopic::Chart);
    if (!isHalfStep && (direction > 0 ? step().advance() : step().retreat())) {
        return;
    }
    if (isLed()) {
        emit ranOut(direction);
    } else if (next >= 0 && next < labSteps) {
        showStep(next);
    } else if (direction > 0) {
        ui_->leave->setFocus();
    }
}

void LabPage::showTopic(LabTopic topic) {
    constexpr std::array stepOfTopic{0, throwsStepIndex, throwsStepIndex, 3, 4};
    topic_ = topic;
    showStep(stepOfTopic[static_cast<std::size_t>(topic)]);
    while (step().retreat()) {
    }
    if (topic == LabTopic::Chart) {
        step().advance();
    }
}

void LabPage::followLead() {
    for (QWidget* const widget :
         std::initializer_list<QWidget*>{ui_->foot, ui_->rule, ui_->classes}) {
        widget->setVisible(!isLed());
    }
}

void LabPage::showClasses() {
    files_->showClasses();
}

void LabPage::addExportMenu() {
    auto* const menu = new QMenu(this);
    Command* const picture = addCommand(menu, {"exportPicture", tr("This chart as a &picture…")},
                                        this, &LabPage::exportPicture);
    Command* const tallies = addCommand(menu, {"exportTallies", tr("Our &tallies as a CSV…")},
                                        files_.get(), &ClassFiles::exportTallies);
    connect(ui_->exports, &QPushButton::clicked, this, [this, menu, picture, tallies] {
        picture->setEnabled(step().figure().drawing() != nullptr);
        tallies->setEnabled(!book_.current().groups.empty());
        menu->popup(ui_->exports->mapToGlobal(ui_->exports->rect().bottomRight()) -
                    QPoint(menu->sizeHint().width(), 0));
    });
}

void LabPage::exportPicture() {
    files_->exportPicture(step().question(), step().caption(), step().figure().drawing());
}

void LabPage::setWayOut(const QString& text) {
    ui_->leave->setText(text);
}

void LabPage::refresh() {
    for (int index = 0; index < labSteps; ++index) {
        tabs_->button(index)->setText(
            filled(tr("%1. %2"), {QString::number(index + 1), steps_[index]->name()}));
    }
    ui_->title->setText(step().question());
    ui_->classes->setText(book_.current().name.empty() ? tr("Name the class…")
                                                       : classTitle(book_.current()));
}

void LabPage::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedSheet(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void LabPage::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openSheet(droppedSheet(*event));
}

void LabPage::openSheet(const QString& path) {
    showStep(throwsStepIndex);
    files_->openSheet(path);
}

}  // namespace vimanam
