#include "gui/theme/sprites.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace vimanam {
namespace {

QString elementId(std::string_view id) {
    return QString::fromLatin1(id.data(), static_cast<qsizetype>(id.size()));
}

}  // namespace

Sprites::Sprites() : cache_(16 << 20) {
    for (const char* const sheet : {":/art/pieces.svg", ":/art/board.svg", ":/art/dice.svg"}) {
        sheets_.push_back(std::make_unique<QSvgRenderer>(QString(sheet)));
    }
}

Sprites::~Sprites() = default;

QSvgRenderer* Sprites::sheetWith(std::string_view id) const {
    for (const auto& sheet : sheets_) {
        if (sheet->elementExists(elementId(id))) {
            return sheet.get();
        }
    }
    return nullptr;
}

QPixmap Sprites::pixmap(std::string_view id, int pixels) const {
    const QString key = elementId(id) + ' ' + QString::number(pixels);
    if (const QPixmap* const known = cache_.object(key)) {
        return *known;
    }
    QImage canvas(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    if (QSvgRenderer* const sheet = sheetWith(id)) {
        QPainter painter(&canvas);
        sheet->render(&painter, elementId(id), canvas.rect());
    }
    // A copy, because the canvas keeps its paint engine, which outweighs a small sprite.
    QPixmap image = QPixmap::fromImage(canvas.copy());
    cache_.insert(key, std::make_unique<QPixmap>(image).release(), 4 * pixels * pixels);
    return image;
}

QPixmap Sprites::coin(Colour colour, int pixels) const {
    return pixmap("coin-" + std::string(nameOf(colour)), pixels);
}

void Sprites::draw(QPainter& painter, std::string_view id, QPointF centre, double size,
                   Pose pose) const {
    const bool onScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
    const bool upright = pose.degrees == 0 && pose.scaleX == 1 && pose.scaleY == 1;
    const QTransform toDevice = painter.deviceTransform();
    const double density = std::hypot(toDevice.m11(), toDevice.m12());
    const int pixels = std::max(1, qRound(size * density));
    if (onScreen && upright && !toDevice.isRotating()) {
        // On whole device pixels, so that it stays sharp.
        const QPointF corner = toDevice.map(centre) - QPointF(pixels / 2.0, pixels / 2.0);
        const QRectF target =
            toDevice.inverted().mapRect(QRectF(corner.toPoint(), QSizeF(pixels, pixels)));
        painter.drawPixmap(target, pixmap(id, pixels), QRectF(0, 0, pixels, pixels));
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(centre);
    painter.rotate(pose.degrees);
    painter.scale(pose.scaleX, pose.scaleY);
    const QRectF target(-size / 2, -size / 2, size, size);
    if (onScreen) {
        const QPixmap oversized = pixmap(id, pixels * 3 / 2);
        painter.drawPixmap(target, oversized, oversized.rect());
    } else if (QSvgRenderer* const sheet = sheetWith(id)) {
        sheet->render(&painter, elementId(id), target);
    }
    painter.restore();
}

void Sprites::drawPiece(QPainter& painter, Colour colour, std::string_view animal, QPointF centre,
                        double size, double scale) const {
    const Pose pose{0, scale, scale};
    draw(painter, (animal.empty() ? "coin-" : "base-") + std::string(nameOf(colour)), centre, size,
         pose);
    if (!animal.empty()) {
        draw(painter, animal, centre, size * 0.7, pose);
    }
}

}  // namespace vimanam
