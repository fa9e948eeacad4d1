#include "gui/teach/classroom_page.h"

#include <QAbstractButton>
#include <QPushButton>
#include <QSizePolicy>

#include <algorithm>

#include "app/app_model.h"
#include "app/lab/class_book.h"
#include "app/lab/lab_words.h"
#include "app/lab/lesson_run.h"
#include "app/learn/lesson.h"
#include "app/wording/sentences.h"
#include "classroom/shell_class.h"
#include "gui/input/command.h"
#include "gui/widgets/fitted_button.h"
#include "gui/widgets/tile_button.h"
#include "ui_classroom_page.h"

namespace vimanam {

ClassroomPage::ClassroomPage(AppModel& model, std::vector<LessonPlan> plans, QWidget* parent)
    : Page(parent),
      model_(model),
      plans_(std::move(plans)),
      ui_(std::make_unique<Ui::ClassroomPageForm>()) {
    ui_->setupUi(this);
    for (const LessonPlan& plan : plans_) {
        const auto [tile, paper] =
            addOffer(QString::fromStdString(plan.name), tiles_.empty() ? "cowrie-1" : "coin-indigo",
                     filled(tr("Lesson %1: %2"),
                            {QString::number(tiles_.size() + 1), lessonWords(plan.title)}));
        connect(tile, &TileButton::clicked, this, [this, &plan] { emit lessonWanted(plan); });
        connect(paper, &QAbstractButton::clicked, this, [this, &plan] { emit packWanted(plan); });
    }
    const auto [tile, paper] = addOffer("floor", "lotus", tr("Human Amdavad"));
    tile->setDetail(tr("Teams walk on a board on the floor, for as many minutes as you have."));
    connect(tile, &TileButton::clicked, this, &ClassroomPage::floorGameWanted);
    connect(paper, &QAbstractButton::clicked, this, &ClassroomPage::floorPackWanted);
    setFocusProxy(tiles_.front());

    connect(ui_->classes, &QPushButton::clicked, this, &ClassroomPage::classesWanted);
    connect(ui_->ourGame, &QPushButton::clicked, this, &ClassroomPage::ourGameWanted);
    connect(ui_->positions, &QPushButton::clicked, this, &ClassroomPage::positionsWanted);
    connect(ui_->cards, &QPushButton::clicked, this, &ClassroomPage::cardsWanted);
    connect(ui_->startScreen, &QPushButton::clicked, this, &ClassroomPage::startScreenWanted);
    addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &ClassroomPage::openMarked);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &ClassroomPage::markNext);
}

ClassroomPage::~ClassroomPage() = default;

std::pair<TileButton*, QAbstractButton*> ClassroomPage::addOffer(const QString& name,
                                                                 const char* sprite,
                                                                 const QString& title) {
    const int row = static_cast<int>(tiles_.size());
    auto* const tile = tiles_.emplace_back(new TileButton(this));
    tile->setObjectName(name + "Tile");
    tile->setText(title);
    tile->setSprite(sprite);
    tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* const paper = new FittedButton(this);
    paper->setObjectName(name + "Pack");
    paper->setText(tr("Print its pack…"));
    paper->setAccessibleDescription(title);
    paper->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    ui_->offers->addWidget(tile, row, 0);
    ui_->offers->addWidget(paper, row, 1);
    return {tile, paper};
}

void ClassroomPage::comeIntoSight() {
    const ClassBook& book = model_.classBook();
    const ShellClass& now = book.current();
    const int children = static_cast<int>(now.everyone().size());
    ui_->classes->setText(now.name.empty() ? tr("Name the class…")
                                           : filled(tr("%1: change…"), {classTitle(now)}));
    const QString size =
        children == 0 ? tr("Add the children’s names, and the game will call each one to throw.")
                      : tr("This class has %n name(s).", nullptr, children);
    ui_->status->setText(book.troubleWithToday().isEmpty() ? sentences({tr("Pick a lesson."), size})
                                                           : book.troubleWithToday());
    for (std::size_t index = 0; index < plans_.size(); ++index) {
        const LessonPlan& plan = plans_[index];
        const int step = LessonRun(plan, model_.classBook()).stepNumber();
        tiles_[index]->setDetail(
            step > 0 ? filled(tr("Go on from step %1: %2"),
                              {QString::number(step + 1), lessonWords(plan.steps[step].title)})
                     : sentences({lessonWords(plan.about),
                                  tr("It takes %n minute(s).", nullptr, plan.minutes())}));
    }
    // In classroom mode the bar below has this button.
    ui_->positions->setVisible(!model_.preferences().classroom);
    ui_->ourGame->setVisible(model_.gameOfClass().waiting().has_value());
}

void ClassroomPage::sayLessonIsOver() {
    ui_->status->setText(tr("That is the end of the lesson. Well done!"));
    ui_->startScreen->setFocus();
}

void ClassroomPage::openMarked() {
    const auto marked = std::find(tiles_.begin(), tiles_.end(), window()->focusWidget());
    marked == tiles_.end() ? setFocus() : (*marked)->click();
}

void ClassroomPage::markNext() {
    const auto marked = std::find(tiles_.begin(), tiles_.end(), window()->focusWidget());
    tiles_[(marked - tiles_.begin() + 1) % tiles_.size()]->setFocus();
}

}  // namespace vimanam
