#include "gui/play/fairness_dialog.h"

#include <QPainter>

#include <algorithm>

#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "gui/widgets/fitted_label.h"
#include "probability/fairness.h"
#include "ui_fairness_dialog.h"

namespace vimanam {
namespace {

/// A bar for each value that was thrown, crossed by a line at the expected count.
class FairnessChart : public QWidget {
public:
    FairnessChart(const Dice& dice, Fairness counts, Colour colour)
        : counts_(std::move(counts)), colour_(colour) {
        QStringList spoken;
        for (const Outcome& outcome : dice.outcomes()) {
            spoken << FairnessDialog::tr("A throw of %1 came up %n time(s).", nullptr,
                                         counts_.observed[values_.size()])
                          .arg(outcome.thrown.value);
            values_ << QString::number(outcome.thrown.value);
        }
        setAccessibleName(sentences(spoken));
        setMinimumHeight(150);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = Look::of(this);
        const Theme& theme = look.theme();
        QPainter painter(this);
        drawCard(painter, rect(), theme.card, theme.line, 1);
        const double line = look.scaled(22);
        const QRectF plot = QRectF(rect()).adjusted(8, line + 2, -8, -line - 2);
        const double tallest =
            std::max({1.0, *std::max_element(counts_.expected.begin(), counts_.expected.end()),
                      1.0 * *std::max_element(counts_.observed.begin(), counts_.observed.end())});
        const double pitch = plot.width() / static_cast<double>(values_.size());
        for (int index = 0; index < values_.size(); ++index) {
            const double left = plot.left() + (index * pitch);
            const double seen = plot.bottom() - (plot.height() * counts_.observed[index] / tallest);
            const double due = plot.bottom() - (plot.height() * counts_.expected[index] / tallest);
            painter.setPen(theme.softInk);
            painter.setBrush(blend(seatColour(colour_), theme.card, 0.3));
            painter.drawRect(QRectF(left + (pitch * 0.2), seen, pitch * 0.6, plot.bottom() - seen));
            painter.setPen(roundPen(theme.ink, 3));
            painter.drawLine(QLineF(left + (pitch * 0.08), due, left + (pitch * 0.92), due));
            drawElided(painter, {left, std::min(seen, due) - line, pitch, line},
                       QString::number(counts_.observed[index]), look.font(13), theme.softInk,
                       Qt::AlignCenter);
            drawElided(painter, {left, plot.bottom(), pitch, line}, values_[index],
                       look.font(15, QFont::Bold), theme.ink, Qt::AlignCenter);
        }
    }

private:
    Fairness counts_;
    Colour colour_;
    QStringList values_;
};

QString verdictText(const Fairness& counts) {
    switch (counts.verdict) {
    case Verdict::TooFew:
        return FairnessDialog::tr("It is too soon to tell. Look again after %n throw(s).", nullptr,
                                  fewestThrowsToJudge);
    case Verdict::Ordinary:
        return FairnessDialog::tr("This is ordinary. Fair throws often differ this much.");
    case Verdict::Unusual:
        return FairnessDialog::tr(
            "This is unusual. Fair throws differ this much in fewer than 1 game in 20.");
    case Verdict::VeryUnusual:
        return FairnessDialog::tr(
            "This is rare. Fair throws differ this much in fewer than 1 game in 100.");
    }
    return {};
}

}  // namespace

FairnessDialog::FairnessDialog(const Match& match, int actions, QWidget* parent) : Dialog(parent) {
    Ui::FairnessDialogForm form;
    form.setupUi(this);
    const Dice& dice = match.rules().dice();
    const std::vector<SeatSetup>& seats = match.setup().seats;
    form.title->setText(diceWords(dice.kind()).fairnessTitle);
    std::vector<std::vector<Throw>> throws(seats.size());
    for (int index = 0; index < actions; ++index) {
        if (const Toss* const toss = std::get_if<Toss>(&match.action(index))) {
            throws[match.stateAt(index).position.mover()].push_back(toss->thrown);
        }
    }
    const int columns = seats.size() > 4 || seats.size() == 3 ? 3 : 2;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        const Fairness counts = fairness(dice, throws[seat]);
        auto* const name = new FittedLabel;
        name->setProperty("role", "heading");
        name->setText(
            filled(tr("%1 threw %n time(s).", nullptr, counts.throws), {seatName(seats, seat)}));
        auto* const verdict = new FittedLabel;
        verdict->setText(verdictText(counts));
        verdict->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        verdict->setLines(2);
        auto* const column = new QVBoxLayout;
        column->setSpacing(4);
        column->addWidget(name);
        column->addWidget(new FairnessChart(dice, counts, seats[seat].colour), 1);
        column->addWidget(verdict);
        form.charts->addLayout(column, seat / columns, seat % columns);
        form.charts->setColumnStretch(seat % columns, 1);
    }
    finishSetup(columns == 3 ? 960 : 760,
                {.title = form.title, .accept = form.accept, .scroll = form.scroll});
}

}  // namespace vimanam
