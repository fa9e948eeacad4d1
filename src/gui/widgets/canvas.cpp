#include "gui/widgets/canvas.h"

#include <utility>

#include "gui/theme/look.h"

namespace vimanam {

void Canvas::setPaint(Paint paint) {
    paint_ = std::move(paint);
    painted_ = {};
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    if (const double density = devicePixelRatioF();
        paint_ && (painted_.size() != size() * density || paintedIn_ != look.theme().name)) {
        paintedIn_ = look.theme().name;
        painted_ = QPixmap(size() * density);
        painted_.setDevicePixelRatio(density);
        painted_.fill(Qt::transparent);
        QPainter painter(&painted_);
        painter.setRenderHint(QPainter::Antialiasing);
        paint_(painter, look, rect());
    }
    QPainter(this).drawPixmap(0, 0, painted_);
}

}  // namespace vimanam
