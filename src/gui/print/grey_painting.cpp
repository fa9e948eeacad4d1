#include "gui/print/grey_painting.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPicture>
#include <QRect>

#include <utility>

namespace vimanam {
namespace {

QColor greyOf(const QColor& colour) {
    const int level = qGray(colour.rgb());
    return {level, level, level, colour.alpha()};
}

QBrush greyOf(QBrush brush) {
    if (brush.gradient() == nullptr) {
        brush.setColor(greyOf(brush.color()));
        return brush;
    }
    QGradient gradient = *brush.gradient();
    QGradientStops stops = gradient.stops();
    for (QGradientStop& stop : stops) {
        stop.second = greyOf(stop.second);
    }
    gradient.setStops(stops);
    QBrush grey(gradient);
    grey.setTransform(brush.transform());
    return grey;
}

class GreyEngine : public QPaintEngine {
public:
    explicit GreyEngine(QPainter& target)
        : QPaintEngine(AllFeatures), target_(target), base_(target.transform()) {}

    bool begin(QPaintDevice* /*device*/) override {
        target_.save();
        target_.setRenderHint(QPainter::Antialiasing);
        return true;
    }
    bool end() override {
        target_.restore();
        return true;
    }
    [[nodiscard]] Type type() const override { return User; }
    /// Each stroke reads the state for itself.
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { ready().drawPath(path); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode) {
            ready().drawPolyline(points, count);
        } else {
            ready().drawPolygon(points, count,
                                mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        }
    }
    void drawTextItem(const QPointF& at, const QTextItem& text) override {
        ready().drawTextItem(at, text);
    }
    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        QImage grey = pixmap.toImage().convertToFormat(QImage::Format_Grayscale8);
        grey.setAlphaChannel(pixmap.toImage().convertToFormat(QImage::Format_Alpha8));
        ready().drawImage(box, grey, part);
    }

private:
    QPainter& ready() {
        const QPainter& source = *painter();
        QPen pen = source.pen();
        pen.setBrush(greyOf(pen.brush()));
        target_.setPen(pen);
        target_.setBrush(greyOf(source.brush()));
        target_.setOpacity(source.opacity());
        const QRect clip =
            source.hasClipping()
                ? source.combinedTransform().map(source.clipPath()).boundingRect().toRect()
                : QRect();
        if (std::exchange(clip_, clip) != clip) {
            target_.setTransform(base_);
            target_.setClipRect(clip, clip.isNull() ? Qt::NoClip : Qt::ReplaceClip);
        }
        target_.setTransform(source.combinedTransform() * base_);
        return target_;
    }

    QPainter& target_;
    QTransform base_;
    QRect clip_;
};

/// A QPicture only for its measures, which are the screen's.
class GreyDevice : public QPicture {
public:
    explicit GreyDevice(QPaintEngine& engine) : engine_(engine) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }

private:
    QPaintEngine& engine_;
};

}  // namespace

void paintInGrey(QPainter& target, const std::function<void(QPainter&)>& paint) {
    GreyEngine engine(target);
    GreyDevice device(engine);
    QPainter painter(&device);
    paint(painter);
}

}  // namespace vimanam
