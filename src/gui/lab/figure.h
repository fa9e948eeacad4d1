#pragma once

#include <QWidget>

#include <functional>

#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

namespace vimanam {

/// What the lab's pictures are painted with.
struct Ink {
    const Theme& theme;
    const Sprites& sprites;
    /// The height of the smallest words, in pixels.
    double text = 14;

    [[nodiscard]] QFont plain(double times = 1) const;
    [[nodiscard]] QFont bold(double times = 1) const;
    /// The height of a row of words.
    [[nodiscard]] double row() const { return text * 1.45; }
    /// The colour of whatever is theory or the computer's, as against a class's real throws.
    [[nodiscard]] QColor cool() const;
};

/// One shell. A mouth lies on a dark tile, which reads from further away than the shell itself.
void paintShellTile(QPainter& painter, const Ink& ink, const QRectF& tile, bool mouthUp);

using Drawing = std::function<void(QPainter&, const QRectF&, const Ink&)>;

/// Shows a drawing that can as well be painted into a file.
class Figure : public QWidget {
    Q_OBJECT

public:
    explicit Figure(QWidget* parent = nullptr);

    /// `spoken` says the same to a screen reader.
    void setDrawing(Drawing drawing, const QString& spoken);
    /// Puts a cloth with these words where the drawing would be.
    void cover(const QString& words);
    /// Empty while it is covered.
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing drawing_;
};

}  // namespace vimanam
