#include "gui/dialogs/team_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "app/classroom/teams.h"
#include "app/wording/terms.h"
#include "gui/dialogs/dialog.h"
#include "gui/widgets/text_limit.h"

namespace vimanam {

TeamEditor::TeamEditor(QWidget* parent)
    : QWidget(parent), fold_(new QPushButton(tr("Team members"), this)), rows_(new QWidget(this)) {
    fold_->setObjectName("teamMembers");
    fold_->setProperty("role", "link");
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(fold_, 0, Qt::AlignLeft);
    column->addWidget(rows_);
    auto* const grid = new QGridLayout(rows_);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 5);
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        QLabel* const team = teams_.emplace_back(new QLabel(rows_));
        team->setTextFormat(Qt::PlainText);
        team->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLineEdit* const line = members_.emplace_back(new QLineEdit(rows_));
        line->setObjectName(QString("members%1").arg(seat + 1));
        line->setAccessibleName(tr("The members of team %1").arg(seat + 1));
        line->setPlaceholderText(tr("Type names with commas between. They throw in turn."));
        limitText(*line, membersRefusal);
        grid->addWidget(team, seat, 0);
        grid->addWidget(line, seat, 1);
        connect(line, &QLineEdit::textEdited, this, [this, seat](const QString& text) {
            if (shortened_.erase(seat) > 0) {
                remarkOn(*members_[seat], tr("This team did not all fit in the box. It now has "
                                             "only the names that you see here."));
            }
            emit edited(seat, membersFrom(text));
        });
    }
    connect(fold_, &QPushButton::clicked, this, [this] {
        setUnfolded(rows_->isHidden());
        if (!rows_->isHidden()) {
            members_.front()->setFocus();
            scrollIntoSight(rows_);
        }
    });
    setUnfolded(false);
}

void TeamEditor::setUnfolded(bool unfolded) {
    rows_->setVisible(unfolded);
    fold_->setIcon(QIcon(unfolded ? ":/themes/down.svg" : ":/themes/right.svg"));
    for (QWidget* around = this; around != nullptr; around = around->parentWidget()) {
        if (auto* const dialog = qobject_cast<Dialog*>(around)) {
            emit dialog->reshaped();
        }
    }
}

void TeamEditor::setSeats(const std::vector<SeatSetup>& seats) {
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        const bool taken = seat < std::ssize(seats);
        teams_[seat]->setVisible(taken);
        members_[seat]->setVisible(taken);
        if (!taken) {
            continue;
        }
        teams_[seat]->setText(seatName(seats, seat));
        if (membersFrom(members_[seat]->text()) != seats[seat].members) {
            members_[seat]->setText(membersText(seats[seat].members));
            setUnfolded(true);
        }
        if (membersFrom(members_[seat]->text()) == seats[seat].members) {
            shortened_.erase(seat);
        } else {
            shortened_.insert(seat);
        }
    }
}

}  // namespace vimanam
