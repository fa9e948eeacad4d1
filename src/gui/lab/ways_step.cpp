#include "gui/lab/ways_step.h"

#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/lab/ways_painter.h"
#include "ui_lab_ways.h"

namespace vimanam {

WaysStep::WaysStep(const ClassBook& book, QWidget* parent)
    : LabStep(parent), ui_(std::make_unique<Ui::LabWaysForm>()), shells_(book.current().shells) {
    ui_->setupUi(this);
    ui_->closer->addItem(tr("All the columns"));
    setFocusProxy(ui_->revealNext);
    connect(ui_->revealNext, &QPushButton::clicked, this, &WaysStep::advance);
    connect(ui_->revealAll, &QPushButton::clicked, this,
            [this] { reveal(revealed_ > shells_ ? 0 : shells_ + 1); });
    connect(ui_->closer, &QComboBox::activated, this, &WaysStep::refresh);
    connect(&book, &ClassBook::changed, this, [this, &book] {
        if (std::exchange(shells_, book.current().shells) != book.current().shells) {
            reveal(0);
            refresh();
        }
    });
    refresh();
}

WaysStep::~WaysStep() = default;

QString WaysStep::name() const {
    return tr("Count the ways");
}

QString WaysStep::caption() const {
    return ui_->caption->text();
}

const Figure& WaysStep::figure() const {
    return *ui_->figure;
}

bool WaysStep::reveal(int columns) {
    if (columns < 0 || columns > shells_ + 1 || columns == revealed_) {
        return false;
    }
    revealed_ = columns;
    ui_->closer->clear();
    ui_->closer->addItem(tr("All the columns"));
    for (int marks = 0; marks < revealed_; ++marks) {
        ui_->closer->addItem(marksText(DiceKind::Cowries, marks));
    }
    refresh();
    return true;
}

QString WaysStep::captionText() const {
    const Dice dice = shellDice(shells_);
    const int closer = ui_->closer->currentIndex() - 1;
    if (closer < 0 && revealed_ <= shells_) {
        return tr("In how many ways can the shells land with %1?")
            .arg(marksText(DiceKind::Cowries, revealed_));
    }
    const Bar bar = bars(dice)[closer < 0 ? shells_ / 2 : closer];
    return filled(
        tr("There are %3 ways in all. With fair shells, the chance of %1 is %2 in %3, or %4."),
        {marksText(DiceKind::Cowries, bar.marks), countText(bar.ways),
         countText(factsOf(dice).patterns), finePercentText(bar.chance)});
}

void WaysStep::refresh() {
    const bool complete = revealed_ > shells_;
    if (complete && ui_->revealNext->hasFocus()) {
        ui_->closer->setEnabled(true);
        ui_->closer->setFocus();
    }
    setFocusProxy(complete ? static_cast<QWidget*>(ui_->closer) : ui_->revealNext);
    ui_->revealNext->setEnabled(!complete);
    ui_->revealAll->setText(complete ? tr("Hide them") : tr("Reveal all"));
    ui_->closer->setEnabled(revealed_ > 0);
    ui_->caption->setText(captionText());
    QStringList spoken;
    for (const Bar& bar : bars(shellDice(shells_))) {
        if (bar.marks < revealed_) {
            spoken << tr("%1: %n way(s)", nullptr, bar.ways)
                          .arg(marksText(DiceKind::Cowries, bar.marks));
        }
    }
    ui_->figure->setDrawing(
        [shells = shells_, revealed = revealed_, closer = ui_->closer->currentIndex() - 1](
            QPainter& painter, const QRectF& area, const Ink& ink) {
            if (closer < 0) {
                paintWays(painter, area, ink, shells, revealed);
            } else {
                paintWaysOf(painter, area, ink, shells, closer);
            }
        },
        spoken.join('\n'));
}

}  // namespace vimanam
