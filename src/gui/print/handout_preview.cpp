#include "gui/print/handout_preview.h"

#include <QPainter>

#include "gui/theme/look.h"

namespace vimanam {

HandoutPreview::HandoutPreview(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HandoutPreview::setHandout(const Handout& handout, int page) {
    page_ = page;
    handout_ = handout;
    picture_ = {};
    setAccessibleDescription(handoutTitle(handout));
    update();
}

QSize HandoutPreview::sizeHint() const {
    return {Look::of(this).scaled(440), Look::of(this).scaled(640)};
}

void HandoutPreview::paintEvent(QPaintEvent* /*event*/) {
    if (!handout_) {
        return;
    }
    const Look& look = Look::of(this);
    const QPageLayout layout = handoutLayout(*handout_);
    const QSizeF paper = layout.fullRect(QPageLayout::Inch).size() * paperUnitsPerInch;
    QRect place({}, paper.toSize().scaled(size() - QSize(4, 4), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    if (place.isEmpty()) {
        return;
    }
    if (const QSize pixels = place.size() * devicePixelRatioF(); picture_.size() != pixels) {
        // Small type is clearer when it is painted large and then shrunk.
        QImage large(pixels * 2, QImage::Format_RGB32);
        large.fill(Qt::white);
        QPainter painter(&large);
        painter.scale(large.width() / paper.width(), large.width() / paper.width());
        const QRectF inches = layout.paintRect(QPageLayout::Inch);
        paintHandout(painter,
                     {inches.topLeft() * paperUnitsPerInch, inches.size() * paperUnitsPerInch},
                     *handout_, look.sprites(), page_);
        painter.end();
        picture_ = QPixmap::fromImage(
            large.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    QPainter painter(this);
    painter.fillRect(place.adjusted(-1, -1, 1, 1), look.theme().softInk);
    painter.drawPixmap(place, picture_);
}

}  // namespace vimanam
