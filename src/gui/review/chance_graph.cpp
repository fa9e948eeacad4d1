#include "gui/review/chance_graph.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

ChanceGraph::ChanceGraph(QWidget* parent) : QWidget(parent) {
    setToolTip(tr("The more of its colour, the better a side’s chance to win. Pick any moment."));
}

void ChanceGraph::setReview(Review review, std::vector<Colour> colours) {
    review_ = std::move(review);
    colours_ = std::move(colours);
    update();
}

void ChanceGraph::setCurrent(int index) {
    current_ = index;
    update();
}

QRectF ChanceGraph::plot() const {
    return QRectF(rect()).adjusted(4, 4, -4, -4);
}

QPointF ChanceGraph::edgeAt(int index, Seat seat) const {
    const int last = static_cast<int>(review_.chances.size()) - 1;
    const std::vector<double>& chances = review_.chances[std::min(index, last)];
    const double below = std::accumulate(chances.begin(), chances.begin() + seat + 1, 0.0);
    return {plot().left() + (plot().width() * std::min(index, last) / std::max(last, 1)),
            plot().bottom() - (plot().height() * below)};
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Look::of(this).theme();
    QPainter painter(this);
    drawCard(painter, rect(), theme.card, theme.line, 1);
    if (review_.chances.empty()) {
        return;
    }
    for (Seat seat = static_cast<Seat>(colours_.size()) - 1; seat >= 0; --seat) {
        QPolygonF band{plot().bottomRight(), plot().bottomLeft()};
        for (int index = 0; index < std::ssize(review_.chances); ++index) {
            band << edgeAt(index, seat);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(seatColour(colours_[seat]));
        painter.drawPolygon(band);
    }
    painter.setPen(QPen(translucent(Qt::gray, 0.9), 1, Qt::DashLine));
    painter.drawLine(
        QLineF(plot().left(), plot().center().y(), plot().right(), plot().center().y()));
    const double x = edgeAt(current_, 0).x();
    for (const auto& [colour, width] : {std::pair(theme.card, 5), std::pair(theme.ink, 2)}) {
        painter.setPen(QPen(colour, width));
        painter.drawLine(QLineF(x, 1, x, height() - 1));
    }
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(theme.accent);
    for (const Mistake& mistake : review_.mistakes) {
        painter.drawEllipse(edgeAt(mistake.action, 0), 4, 4);
    }
}

void ChanceGraph::mousePressEvent(QMouseEvent* event) {
    if (!review_.chances.empty()) {
        const double part = (event->position().x() - plot().left()) / plot().width();
        emit picked(qRound(part * static_cast<double>(review_.chances.size() - 1)));
    }
}

void ChanceGraph::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

}  // namespace vimanam
