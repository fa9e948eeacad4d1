#include "gui/play/seat_list.h"

#include <QGridLayout>
#include <QPainter>

#include "app/wording/sentences.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

SeatCard::SeatCard(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(tr("Change who plays."));
}

void SeatCard::present(const SeatSummary& summary, bool compact) {
    if (summary != summary_ || compact != compact_) {
        summary_ = summary;
        compact_ = compact;
        setAccessibleName(summary.title);
        setAccessibleDescription(sentences({summary.status, summary.contestScore}));
        updateGeometry();
        update();
    }
}

QSize SeatCard::sizeHint() const {
    const bool squeezed = compact_ || window()->height() < 700;
    return {0, fontMetrics().lineSpacing() * (squeezed ? 21 : 26) / 10};
}

void SeatCard::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    const Theme& theme = look.theme();
    QPainter painter(this);
    drawCard(painter, rect(), summary_.toPlay ? theme.card : theme.quiet,
             summary_.toPlay ? theme.highlight : theme.quiet, 3);
    if (hasFocus()) {
        drawFocus(painter, rect(), theme.ink);
    }
    const double middle = height() / 2.0;
    const double gap = compact_ ? 5 : 9;
    const double coin = height() * (compact_ ? 0.68 : 0.76);
    look.sprites().drawPiece(painter, summary_.colour, "", {gap + (coin / 2), middle}, coin);

    QRectF upper(coin + (2 * gap), height() * 0.08, width() - coin - (3 * gap), height() * 0.46);
    QRectF lower = upper.translated(0, height() * 0.39);
    if (!summary_.badge.empty()) {
        const double size = height() * (compact_ ? 0.42 : 0.54);
        look.sprites().draw(painter, summary_.badge,
                            {width() - gap - (size / 2), compact_ ? lower.center().y() : middle},
                            size);
        lower.setRight(lower.right() - size);
        upper.setRight(compact_ ? upper.right() : lower.right());
    }
    if (!summary_.contestScore.isEmpty()) {
        const QFont font = look.font(14, QFont::Bold);
        upper.setRight(upper.right() - gap);
        drawElided(painter, upper, summary_.contestScore, font, theme.accentInk,
                   Qt::AlignRight | Qt::AlignVCenter);
        upper.setRight(upper.right() -
                       QFontMetricsF(font).horizontalAdvance(summary_.contestScore) - gap);
    }
    const QString& name = compact_ ? summary_.name : summary_.title;
    const int smallest = std::max(look.scaled(11), look.smallestText());
    const bool roomy =
        !compact_ &&
        QFontMetricsF(sansFont(smallest)).horizontalAdvance(summary_.status) <= lower.width();
    const QString& status = roomy ? summary_.status : summary_.briefStatus;
    drawElided(painter, upper, name,
               fittedFont(look.font(compact_ ? 14 : 16, QFont::Bold), name,
                          {upper.width(), height() * 0.6}, look.scaled(compact_ ? 10 : 13)),
               theme.ink);
    drawElided(painter, lower, status,
               fittedFont(look.font(compact_ ? 13 : 14), status, lower.size(), smallest),
               theme.softInk);
}

SeatList::SeatList(QWidget* parent) : QWidget(parent) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        cards_.push_back(new SeatCard(this));
        cards_.back()->hide();
        connect(cards_.back(), &SeatCard::clicked, this, &SeatList::clicked);
    }
}

void SeatList::setSeats(const std::vector<SeatSummary>& seats) {
    const int columns = seats.size() > 2 ? 2 : 1;
    if (std::exchange(shown_, seats.size()) != seats.size()) {
        auto* const grid = qobject_cast<QGridLayout*>(layout());
        for (Seat seat = 0; seat < maxSeats; ++seat) {
            grid->removeWidget(cards_[seat]);
            if (seat < std::ssize(seats)) {
                grid->addWidget(cards_[seat], seat / columns, seat % columns);
            }
            cards_[seat]->setVisible(seat < std::ssize(seats));
        }
    }
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        cards_[seat]->present(seats[seat], columns > 1);
    }
}

}  // namespace vimanam
