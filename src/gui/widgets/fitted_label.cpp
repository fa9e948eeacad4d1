#include "gui/widgets/fitted_label.h"

#include <QPainter>

#include "gui/theme/drawing.h"

namespace vimanam {

FittedLabel::FittedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedLabel::setLines(double lines) {
    lines_ = lines;
    updateGeometry();
}

QSize FittedLabel::sizeHint() const {
    return {0, qRound(lines_ * fontMetrics().lineSpacing())};
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawFitted(painter, rect(), text(), font(), palette().color(QPalette::Active, foregroundRole()),
               alignment());
}

}  // namespace vimanam
