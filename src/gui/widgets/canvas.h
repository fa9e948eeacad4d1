#pragma once

#include <QPaintEvent>
#include <QPainter>
#include <QPixmap>
#include <QRectF>
#include <QWidget>

#include <functional>

#include "app/play/preferences.h"

namespace vimanam {

class Look;

/// Shows a painting, which is made again only when its size or the theme changes.
class Canvas : public QWidget {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter&, const Look&, const QRectF&)>;

    using QWidget::QWidget;

    void setPaint(Paint paint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint paint_;
    QPixmap painted_;
    ThemeName paintedIn_{};
};

}  // namespace vimanam
