#include "gui/start/head_start_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/dialogs/reading_dialog.h"
#include "gui/widgets/fitted_label.h"

namespace vimanam {

HeadStartEditor::HeadStartEditor(QWidget* parent)
    : QWidget(parent),
      chances_(ReadingDialog::label({}, "soft")),
      suggest_(new QPushButton(tr("Make it fair"))) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 0, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (const Seat seat : {0, 1}) {
        Row& row = rows_[seat];
        row = {new FittedLabel, new QComboBox, new QCheckBox(tr("The gate is open"))};
        row.piecesIn->setObjectName(QString("piecesIn%1").arg(seat + 1));
        row.piecesIn->setAccessibleName(tr("The head start of player %1").arg(seat + 1));
        row.gateOpen->setObjectName(QString("gateOpen%1").arg(seat + 1));
        row.gateOpen->setAccessibleName(tr("The gate of player %1 is open").arg(seat + 1));
        grid->addWidget(row.name, seat, 0);
        grid->addWidget(row.piecesIn, seat, 1);
        grid->addWidget(row.gateOpen, seat, 2);
        connect(row.piecesIn, &QComboBox::activated, this, &HeadStartEditor::readRows);
        connect(row.gateOpen, &QCheckBox::clicked, this, &HeadStartEditor::readRows);
    }
    chances_->setObjectName("chances");
    suggest_->setObjectName("suggest");
    grid->addWidget(chances_, 2, 0, 1, 2);
    grid->addWidget(suggest_, 2, 2);
    connect(suggest_, &QPushButton::clicked, this, &HeadStartEditor::suggest);
}

void HeadStartEditor::setSetup(const Setup& setup) {
    seats_ = setup.seats;
    rules_ = setup.rules.build();
    possible_ = possibleHeadStarts(*rules_);
    rivalry_ = rivalryIn(results_, setup);
    if (!startWith(*rules_, starts_)) {
        starts_ = {};
    }
    refresh();
}

void HeadStartEditor::readRows() {
    HeadStarts wanted;
    for (const Seat seat : {0, 1}) {
        wanted[seat] = {rows_[seat].piecesIn->currentIndex(), rows_[seat].gateOpen->isChecked()};
    }
    if (startWith(*rules_, wanted)) {
        starts_ = wanted;
    }
    refresh();
}

void HeadStartEditor::suggest() {
    starts_ = evenHeadStarts(*rules_, rivalry_.value().firstChance);
    refresh();
    if (starts_ == HeadStarts{}) {
        chances_->setText(
            sentences({rivalryText(*rivalry_),
                       tr("They are too close for a head start to make it fairer.")}));
    }
}

QString HeadStartEditor::chancesText() const {
    const double fromStart = firstSeatsChance(*rules_, starts_);
    const auto both = [this](const QString& pattern, double chance) {
        return filled(pattern, {seatName(seats_, 0), percentText(chance), seatName(seats_, 1),
                                percentText(1 - chance)});
    };
    if (!rivalry_) {
        return sentences(
            {both(tr("If both play very well, the chances are %2 for %1 and %4 for %3."),
                  fromStart),
             tr("Once two people have played under their names, we can suggest a fair start.")});
    }
    return sentences({rivalryText(*rivalry_),
                      both(tr("With this start, we guess the chances are %2 for %1 and %4 for %3."),
                           combinedChance(rivalry_->firstChance, fromStart))});
}

void HeadStartEditor::refresh() {
    int mostIn = 0;
    for (const HeadStart start : possible_) {
        mostIn = std::max(mostIn, start.piecesIn);
    }
    for (const Seat seat : {0, 1}) {
        const Row& row = rows_[seat];
        row.name->setText(seatName(seats_, seat));
        row.piecesIn->clear();
        row.piecesIn->addItem(tr("Every coin is at home"));
        for (int count = 1; count <= mostIn; ++count) {
            row.piecesIn->addItem(tr("Starts with %n coin(s) in", nullptr, count));
        }
        row.piecesIn->setCurrentIndex(starts_[seat].piecesIn);
        row.piecesIn->setVisible(mostIn > 0);
        row.gateOpen->setChecked(starts_[seat].gateOpen);
    }
    suggest_->setEnabled(rivalry_.has_value());
    chances_->setText(chancesText());
    emit edited();
}

}  // namespace vimanam
