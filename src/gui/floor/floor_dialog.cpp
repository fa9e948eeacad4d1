#include "gui/floor/floor_dialog.h"

#include <QIcon>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <string>
#include <utility>

#include "app/classroom/floor_game.h"
#include "app/classroom/teams.h"
#include "app/wording/names.h"
#include "core/position.h"
#include "core/setup.h"
#include "gui/dialogs/team_editor.h"
#include "gui/input/command.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"
#include "ui_floor_dialog.h"

namespace vimanam {

FloorDialog::FloorDialog(const ShellClass& shellClass, bool canResume, QWidget* parent)
    : Dialog(parent),
      ui_(std::make_unique<Ui::FloorDialogForm>()),
      choice_(classChoice(shellClass, floorRules(mostFloorTeams))),
      children_(shellClass.everyone()) {
    ui_->setupUi(this);
    const FloorPlay usual;
    ui_->teams->setRange(2, mostFloorTeams);
    ui_->teams->setValue(mostFloorTeams);
    ui_->minutes->setRange(1, FloorPlay::mostMinutes);
    ui_->minutes->setValue(usual.minutes);
    ui_->minutes->setSingleStep(5);
    ui_->cards->addItem(tr("No cards"), 0);
    ui_->cards->addItem(tr("A card before every move"), 1);
    for (const int moves : {2, 3, 5, FloorPlay::mostMovesPerCard}) {
        ui_->cards->addItem(tr("One card for every %1 moves of a team").arg(moves), moves);
    }
    ui_->cards->setCurrentIndex(ui_->cards->findData(usual.movesPerCard));
    const Look& look = Look::of(this);
    QWidget* last = ui_->cards;
    for (Seat seat = 0; seat < mostFloorTeams; ++seat) {
        auto* const name =
            names_.emplace_back(new QLineEdit(shownName(choice_.setup.seats[seat].name), this));
        name->setObjectName(QString("team%1").arg(seat + 1));
        name->setAccessibleName(tr("The name of team %1").arg(seat + 1));
        auto* const coin = new QLabel(this);
        coin->setPixmap(look.sprites().coin(choice_.setup.seats[seat].colour, look.scaled(28)));
        ui_->names->addWidget(coins_.emplace_back(coin));
        limitText(*name, nameRefusal);
        ui_->names->addWidget(name);
        setTabOrder(std::exchange(last, name), name);
        connect(name, &QLineEdit::textEdited, this, [this, seat](const QString& text) {
            choice_.setup.seats[seat].name = text.toStdString();
            showTeams();
        });
    }
    showTeams();
    finishSetup(
        740,
        {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel, .scroll = ui_->scroll});
    connect(ui_->teams, &QSpinBox::valueChanged, this, [this](int teams) {
        choice_.setSeatCount(teams);
        showTeams();
        emit reshaped();
    });
    connect(ui_->members, &TeamEditor::edited, this,
            [this](Seat seat, const std::vector<std::string>& members) {
                choice_.setup.seats = shownSeats_;
                choice_.setup.seats[seat].members = members;
                shownSeats_ = choice_.setup.seats;
            });
    ui_->resume->setVisible(canResume);
    connect(ui_->resume, &QPushButton::clicked, this, [this] {
        dismiss();
        emit resumeWanted();
    });
    connect(ui_->paper, &QPushButton::clicked, this,
            [this] { emit paperWanted(ui_->teams->value()); });
    addCommand(this, {.keys = {Qt::Key_PageDown}}, canResume ? ui_->resume : ui_->accept,
               &QPushButton::click);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &FloorDialog::cancel);
}

FloorDialog::~FloorDialog() = default;

void FloorDialog::showTeams() {
    for (Seat seat = 0; seat < mostFloorTeams; ++seat) {
        const bool plays = seat < std::ssize(choice_.setup.seats);
        names_[seat]->setVisible(plays);
        coins_[seat]->setVisible(plays);
    }
    shownSeats_ = choice_.setup.seats;
    shareOut(children_, shownSeats_);
    ui_->members->setSeats(shownSeats_);
}

void FloorDialog::accept() {
    ui_->minutes->interpretText();
    choice_.setup.floor = {ui_->minutes->value(), ui_->cards->currentData().toInt()};
    for (SeatSetup& seat : choice_.setup.seats) {
        seat.realThrows = true;
    }
    dismiss();
    emit chosen(choice_);
}

}  // namespace vimanam
