#include "gui/dialogs/seat_editor.h"

#include <QVBoxLayout>

#include "app/play/game_choice.h"
#include "app/wording/names.h"
#include "app/wording/terms.h"
#include "gui/dialogs/team_editor.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"
#include "ui_seat_row.h"

namespace vimanam {

SeatEditor::SeatEditor(QWidget* parent) : QWidget(parent) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    // All are made now, so that they come in their place in the order of the Tab key.
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        addRow();
    }
    teams_ = new TeamEditor(this);
    column->addWidget(teams_);
    connect(teams_, &TeamEditor::edited, this,
            [this](Seat seat, const std::vector<std::string>& members) {
                seats_[seat].members = members;
                emit edited();
            });
}

SeatEditor::~SeatEditor() = default;

void SeatEditor::addRow() {
    const Seat seat = static_cast<Seat>(rows_.size());
    auto* const widget = new QWidget(this);
    Ui::SeatRowForm& row = *rows_.emplace_back(std::make_unique<Ui::SeatRowForm>());
    row.setupUi(widget);
    widget->setObjectName(QString("seat%1").arg(seat + 1));
    layout()->addWidget(widget);
    row.colour->setAccessibleName(tr("The colour of player %1").arg(seat + 1));
    row.name->setAccessibleName(tr("The name of player %1").arg(seat + 1));
    row.player->setAccessibleName(tr("Who plays as player %1").arg(seat + 1));
    for (const Player player : windowPlayers) {
        row.player->addItem(player == Player::Human ? playerTitle(player)
                                                    : tr("Computer: %1").arg(playerTitle(player)),
                            static_cast<int>(player));
    }
    const auto read = [this, seat] { readRow(seat); };
    for (const QComboBox* const box : {row.colour, row.player}) {
        connect(box, &QComboBox::activated, this, read);
    }
    limitText(*row.name, nameRefusal);
    // Only typing changes a name, since the box shows just the start of an overlong one.
    connect(row.name, &QLineEdit::textEdited, this, [this, seat](const QString& text) {
        seats_[seat].name = text.toStdString();
        readRow(seat);
    });
    connect(row.real, &QCheckBox::clicked, this, read);
    connect(row.coach, &QCheckBox::clicked, this, read);
}

void SeatEditor::setSeats(std::vector<SeatSetup> seats) {
    seats_ = std::move(seats);
    refresh();
}

void SeatEditor::setCoached(std::set<Seat> seats) {
    coached_ = std::move(seats);
    refresh();
}

void SeatEditor::readRow(Seat seat) {
    const Ui::SeatRowForm& row = *rows_[seat];
    SeatSetup& who = seats_[seat];
    who.colour = allColours[row.colour->currentIndex()];
    who.player = static_cast<Player>(row.player->currentData().toInt());
    who.realThrows = row.real->isChecked();
    if (row.coach->isChecked()) {
        coached_.insert(seat);
    } else {
        coached_.erase(seat);
    }
    keepColoursApart(seats_, seat);
    refresh();
    emit edited();
}

void SeatEditor::refresh() {
    teams_->setSeats(seats_);
    std::vector<SeatSetup> nameless = seats_;
    for (SeatSetup& who : nameless) {
        who.name.clear();
    }
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        const Ui::SeatRowForm& row = *rows_[seat];
        row.name->parentWidget()->setVisible(seat < std::ssize(seats_));
        if (seat >= std::ssize(seats_)) {
            continue;
        }
        for (int index = row.colour->count(); index < std::ssize(allColours); ++index) {
            row.colour->addItem(Look::of(this).sprites().coin(allColours[index], 60),
                                colourTitle(allColours[index]));
        }
        const SeatSetup& who = seats_[seat];
        if (row.name->text().toStdString() != who.name) {
            row.name->setText(shownName(who.name));
        }
        QPalette colours = row.name->palette();
        colours.setColor(QPalette::PlaceholderText, Look::of(this).theme().mutedInk);
        row.name->setPalette(colours);
        row.name->setPlaceholderText(seatName(nameless, seat));
        row.colour->setCurrentIndex(static_cast<int>(who.colour));
        // A record may seat a baseline, which is not otherwise on offer.
        if (row.player->findData(static_cast<int>(who.player)) < 0) {
            row.player->addItem(playerTitle(who.player), static_cast<int>(who.player));
        }
        row.player->setCurrentIndex(row.player->findData(static_cast<int>(who.player)));
        row.real->setChecked(who.realThrows);
        row.coach->setEnabled(who.player == Player::Human);
        row.coach->setChecked(who.player == Player::Human && coached_.contains(seat));
    }
}

}  // namespace vimanam
