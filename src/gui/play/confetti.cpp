#include "gui/play/confetti.h"

#include <QPainter>

#include <cmath>

#include "core/random.h"
#include "gui/theme/look.h"

namespace vimanam {

Confetti::Confetti(QWidget* window) : QWidget(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(window->rect());
    fall_.setStartValue(0.0);
    fall_.setEndValue(1.0);
    fall_.setDuration(3600);
    connect(&fall_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&fall_, &QVariantAnimation::finished, this, &QObject::deleteLater);
    fall_.start();
    show();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    const Sprites& sprites = Look::of(this).sprites();
    const double time = fall_.currentValue().toDouble();
    const double size = height() / 24.0;
    QPainter painter(this);
    Random random(1);
    for (int petal = 0; petal < 80; ++petal) {
        const double delay = random.fraction() * 0.4;
        const double part = (time - delay) / (0.4 + (random.fraction() * 0.2));
        const double sway = (part * 9) + (random.fraction() * 6);
        const double across = (random.fraction() * width()) + (std::sin(sway) * size);
        if (part > 0 && part < 1) {
            sprites.draw(painter, petal % 4 == 0 ? "flower" : "petal",
                         {across, (part * (height() + (2 * size))) - size}, size,
                         {sway * 40, 0.4 + (0.6 * std::abs(std::cos(sway))), 1});
        }
    }
}

}  // namespace vimanam
