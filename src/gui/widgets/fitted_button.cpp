#include "gui/widgets/fitted_button.h"

#include <QStyleOptionButton>
#include <QStylePainter>

#include "gui/theme/drawing.h"

namespace vimanam {

FittedButton::FittedButton(QWidget* parent) : QPushButton(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize FittedButton::minimumSizeHint() const {
    return {std::max(44, sizeHint().width() / 3), sizeHint().height()};
}

void FittedButton::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text.clear();
    QStylePainter painter(this);
    painter.drawControl(QStyle::CE_PushButton, option);

    const QRectF box = rect().adjusted(5, 1, -5, -1);
    const QFont fitted = fittedFont(font(), text(), box.size(), font().pixelSize() * 3 / 4);
    const QSizeF needed = QFontMetricsF(fitted).boundingRect(box, Qt::TextWordWrap, text()).size();
    const bool fits = needed.width() <= box.width() && needed.height() <= box.height() + 1;
    (fits ? drawFitted : drawElided)(painter, box, text(), fitted,
                                     palette().color(foregroundRole()), Qt::AlignCenter);
}

}  // namespace vimanam
