#include "gui/classroom/positions_page.h"

#include <QScrollBar>

#include "gui/classroom/board_marks.h"
#include "gui/classroom/teaching_material.h"
#include "gui/input/command.h"
#include "ui_positions_page.h"

namespace vimanam {

PositionsPage::PositionsPage(QWidget* parent)
    : BoardPage(parent),
      ui_(std::make_unique<Ui::PositionsPageForm>()),
      positions_(preparedPositions()) {
    ui_->setupUi(this);
    finishSetup(ui_->panel, ui_->back, {ui_->list});
    setFocusProxy(ui_->reveal);
    for (const PreparedPosition& each : positions_) {
        ui_->list->addItem(QString("%1. %2").arg(QString::number(ui_->list->count() + 1),
                                                 QString::fromStdString(each.title)));
    }
    ui_->list->setMaxVisibleItems(ui_->list->count());
    // The questions count the first seat's steps.
    ui_->board->setLayers(layersFor({.steps = 0}));

    connect(ui_->list, &QComboBox::activated, this, &PositionsPage::turnTo);
    connect(ui_->previous, &QPushButton::clicked, this, [this] { turnBy(-1); });
    connect(ui_->next, &QPushButton::clicked, this, [this] { turnBy(1); });
    connect(ui_->reveal, &QPushButton::clicked, this, [this] { setAnswerShown(!isAnswerShown()); });
    connect(ui_->play, &QPushButton::clicked, this,
            [this] { emit playWanted(positions_[ui_->list->currentIndex()].match); });
    QScrollBar* const bar = ui_->scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this,
            [this, bar] { bar->setValue(isAnswerShown() ? bar->maximum() : 0); });
    addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &PositionsPage::stepForward);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &PositionsPage::stepBack);
    turnTo(0);
}

PositionsPage::~PositionsPage() = default;

void PositionsPage::hideEvent(QHideEvent* /*event*/) {
    setAnswerShown(false);
}

bool PositionsPage::isAnswerShown() const {
    return !ui_->answer->text().isEmpty();
}

void PositionsPage::stepForward() {
    isAnswerShown() ? turnBy(1) : setAnswerShown(true);
}

void PositionsPage::stepBack() {
    isAnswerShown() ? setAnswerShown(false) : turnBy(-1);
}

void PositionsPage::turnBy(int positions) {
    turnTo(ui_->list->currentIndex() + positions);
}

void PositionsPage::turnTo(int index) {
    const int count = ui_->list->count();
    ui_->list->setCurrentIndex((index + count) % count);
    const PreparedPosition& shown = positions_[ui_->list->currentIndex()];
    const Match& match = shown.match;
    ui_->title->setText(QString::fromStdString(shown.title));
    ui_->question->setText(QString::fromStdString(shown.question));
    showPosition(*ui_->board, match.sharedRules(), match.setup(), match.state().position);
    setAnswerShown(false);
}

void PositionsPage::setAnswerShown(bool shown) {
    const PreparedPosition& prepared = positions_[ui_->list->currentIndex()];
    ui_->answer->setText(shown ? QString::fromStdString(prepared.answer) : QString());
    ui_->reveal->setText(shown ? tr("Hide the answer") : tr("Show the answer"));
    // Where the moves land is part of the answer.
    const MoveList moves = shown ? prepared.match.moves() : MoveList{};
    ui_->board->setGuides({.moves = {moves.begin(), moves.end()}});
}

}  // namespace vimanam
