#include "gui/lab/lab_page.h"

#include <QButtonGroup>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

#include "app/lab/class_game.h"
#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/classroom/clicker.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/lab/class_files.h"
#include "gui/lab/compare_step.h"
#include "gui/lab/computer_step.h"
#include "gui/lab/fair_step.h"
#include "gui/lab/predict_step.h"
#include "gui/lab/throws_step.h"
#include "gui/lab/ways_step.h"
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

LabPage::LabPage(Navigator& shell)
    : QWidget(shell.window()),
      navigator_(shell),
      book_(ClassStore(shell.model().folders().data + "/classes")),
      ui_(std::make_unique<Ui::LabPageForm>()),
      tabs_(new QButtonGroup(this)) {
    ui_->setupUi(this);
    files_ = std::make_unique<ClassFiles>(shell, book_, *ui_->notices);
    files_->resumeToday();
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
    connect(ui_->leave, &QPushButton::clicked, &shell, &Navigator::goBack);
    bindClicker(this, [this] { stepBy(1); }, [this] { stepBy(-1); });
    connect(&book_, &ClassBook::replaced, this, &LabPage::beginLesson);
    connect(&book_, &ClassBook::changed, this, &LabPage::refresh);
    connect(&shell, &Navigator::changed, this, &LabPage::refresh);
}

LabPage::~LabPage() = default;

void LabPage::beginLesson() {
    setFocusProxy(nullptr);
    steps_.clear();
    auto throws = std::make_unique<ThrowsStep>(book_, this);
    connect(throws.get(), &ThrowsStep::pasteWanted, files_.get(), &ClassFiles::paste);
    connect(throws.get(), &ThrowsStep::sheetWanted, files_.get(), &ClassFiles::chooseSheet);
    auto fair = std::make_unique<FairStep>(book_, this);
    connect(fair.get(), &FairStep::gameWanted, this, &LabPage::offerGame);
    steps_.push_back(std::make_unique<PredictStep>(book_, this));
    steps_.push_back(std::move(throws));
    steps_.push_back(std::make_unique<ComputerStep>(book_, navigator_.model().settings(), this));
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
    if (direction > 0 ? step().advance() : step().retreat()) {
        return;
    }
    if (next >= 0 && next < labSteps) {
        showStep(next);
    } else if (direction > 0) {
        ui_->leave->setFocus();
    }
}

void LabPage::addExportMenu() {
    auto* const menu = new QMenu(this);
    QAction* const picture = menu->addAction(tr("This chart as a &picture…"), this, [this] {
        files_->exportPicture(step().question(), step().findChild<QLabel*>("caption")->text(),
                              step().figure().drawing());
    });
    QAction* const tallies =
        menu->addAction(tr("Our &tallies as a CSV…"), files_.get(), &ClassFiles::exportTallies);
    picture->setObjectName("exportPicture");
    tallies->setObjectName("exportTallies");
    connect(ui_->exports, &QPushButton::clicked, this, [this, menu, picture, tallies] {
        picture->setEnabled(step().figure().drawing() != nullptr);
        tallies->setEnabled(!book_.current().groups.empty());
        menu->popup(ui_->exports->mapToGlobal(ui_->exports->rect().bottomRight()) -
                    QPoint(menu->sizeHint().width(), 0));
    });
}

void LabPage::offerGame() {
    const std::optional<MouthEstimate> estimate = estimateMouthUp(book_.current().pooled());
    if (!estimate) {
        return;
    }
    AppModel& model = navigator_.model();
    const bool playing = model.controller().hasGame();
    const int percent = estimate->mouthPercent();
    const GameChoice choice = choiceWithShells(
        playing ? GameChoice{model.controller().match().setup()} : model.settings().lastChoice(),
        book_.current().shells, percent);
    navigator_.dialogs().open<MessageDialog>(MessageDialog::Content{
        tr("Play with our shells?"),
        sentences(
            {tr("In a new game of %1, each shell will land mouth up %n time(s) in 100.", nullptr,
                percent)
                 .arg(rulesTitle(choice.setup.rules)),
             percent == qRound(estimate->chance * 100)
                 ? QString()
                 : tr("That is as far as the game can bend them."),
             playing ? tr("The game that you were playing is kept in Past games.") : QString()}),
        tr("Start the game"), [&model, choice] { model.start(choice); }});
}

void LabPage::refresh() {
    for (int index = 0; index < labSteps; ++index) {
        tabs_->button(index)->setText(
            filled(tr("%1. %2"), {QString::number(index + 1), steps_[index]->name()}));
    }
    ui_->title->setText(step().question());
    ui_->classes->setText(book_.current().name.empty() ? tr("Name the class…")
                                                       : classTitle(book_.current()));
    ui_->leave->setText(navigator_.model().controller().hasGame() ? tr("Back to the game")
                                                                  : tr("Start screen"));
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
    showStep(throwsStepIndex);
    files_->openSheet(droppedSheet(*event));
}

void showShellLab(Navigator& shell) {
    auto* page = shell.window()->findChild<LabPage*>();
    if (page == nullptr) {
        page = new LabPage(shell);
    }
    shell.showPage(page);
}

}  // namespace vimanam
