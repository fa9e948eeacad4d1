#include "gui/classroom/positions_page.h"

#include <QMenu>
#include <QPoint>

#include <algorithm>
#include <utility>

#include "app/learn/lesson.h"
#include "gui/board/board_marks.h"
#include "gui/input/command.h"
#include "gui/navigation/page.h"
#include "ui_positions_page.h"

namespace vimanam {

PositionsPage::PositionsPage(QMenu* more, QWidget* parent)
    : BoardPage(parent), ui_(std::make_unique<Ui::PositionsPageForm>()) {
    ui_->setupUi(this);
    finishSetup(ui_->board, ui_->panel, ui_->back, {ui_->list});
    setFocusProxy(ui_->reveal);
    ui_->list->setMaxVisibleItems(12);
    connect(ui_->list, &QComboBox::activated, this, qOverload<int>(&PositionsPage::turnTo));
    connect(ui_->previous, &QPushButton::clicked, this, [this] { turnBy(-1); });
    connect(ui_->next, &QPushButton::clicked, this, [this] { turnBy(1); });
    connect(ui_->more, &QPushButton::clicked, this, [this, more] {
        more->popup(ui_->more->mapToGlobal(QPoint(ui_->more->width(), 0)) -
                    QPoint(more->sizeHint().width(), more->sizeHint().height()));
    });
    connect(ui_->reveal, &QPushButton::clicked, this,
            [this] { setAnswerShown(!ui_->words->isAnswerShown()); });
    connect(ui_->play, &QPushButton::clicked, this,
            [this] { emit playWanted(withSidesByColour(shown().position.match)); });
    addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &PositionsPage::stepForward);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &PositionsPage::stepBack);
}

PositionsPage::~PositionsPage() = default;

void PositionsPage::setPositions(std::vector<ShelvedPosition> positions) {
    const int index = ui_->list->currentIndex();
    positions_ = std::move(positions);
    ui_->list->clear();
    for (const ShelvedPosition& each : positions_) {
        ui_->list->addItem(QString("%1. %2").arg(QString::number(ui_->list->count() + 1),
                                                 lessonWords(each.position.title)),
                           each.path);
    }
    turnTo(std::clamp(index, 0, ui_->list->count() - 1));
}

const ShelvedPosition& PositionsPage::shown() const {
    return positions_[ui_->list->currentIndex()];
}

void PositionsPage::hideEvent(QHideEvent* /*event*/) {
    setAnswerShown(false);
}

void PositionsPage::followLead() {
    ui_->controls->setVisible(!isLed());
}

void PositionsPage::stepForward() {
    ui_->words->isAnswerShown() ? turnBy(1) : setAnswerShown(true);
}

void PositionsPage::stepBack() {
    ui_->words->isAnswerShown() ? setAnswerShown(false) : turnBy(-1);
}

void PositionsPage::turnBy(int positions) {
    if (isLed()) {
        emit ranOut(positions);
    } else {
        turnTo(ui_->list->currentIndex() + positions);
    }
}

void PositionsPage::turnTo(const QString& path) {
    turnTo(std::max(0, ui_->list->findData(path)));
}

void PositionsPage::turnTo(int index) {
    const int count = ui_->list->count();
    ui_->list->setCurrentIndex((index + count) % count);
    const PreparedPosition& position = shown().position;
    const Match& match = position.match;
    ui_->title->setText(lessonWords(position.title));
    ui_->words->ask(lessonWords(position.question), lessonWords(position.answer));
    ui_->ways->setDice(match.rules().dice());
    showPosition(*ui_->board, match.sharedRules(), match.setup(), match.state().position);
    ui_->board->setLayers(layersFor({.directions = true, .steps = position.counted}));
    setAnswerShown(false);
}

void PositionsPage::setAnswerShown(bool isShown) {
    ui_->words->setAnswerShown(isShown);
    ui_->reveal->setText(isShown ? tr("Hide the answer") : tr("Show the answer"));
    // Where the moves land is part of the answer.
    const MoveList moves = isShown ? shown().position.match.moves() : MoveList{};
    ui_->board->setGuides({.moves = {moves.begin(), moves.end()}});
}

}  // namespace vimanam
