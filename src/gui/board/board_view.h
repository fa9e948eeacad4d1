#pragma once

#include <QPixmap>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "gui/board/frame.h"
#include "gui/board/guide_painter.h"
#include "gui/board/hit.h"
#include "gui/board/picture_file.h"
#include "gui/board/piece_painter.h"

namespace vimanam {

/// More to paint on a board, below its pieces and above them. Either may be empty.
struct Layers {
    std::function<void(QPainter&, const Scene&, const Frame&)> below;
    std::function<void(QPainter&, const Scene&, const Frame&)> above;
};

/// The pieces between the layers, and the numbers of the moves over them.
void paintMarked(QPainter& painter, const Scene& scene, const Frame& frame, const Layers& layers,
                 const Guides& guides, const std::optional<Carry>& carry = std::nullopt);

/// Draws a frame of any game, and reports what people point at. It knows nothing of turns.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// Null rules leave the view empty. Give it a frame of these rules next.
    void setGame(std::shared_ptr<const Rules> rules, std::vector<Colour> colours);
    void setFrame(const Frame& frame);
    void setGuides(const Guides& guides);
    void setLayers(Layers layers);
    /// Whether the mover's pieces can be picked up and carried.
    void setDraggable(bool draggable);
    /// Then any side's pieces can be, as when a position is set up.
    void setEverySideDraggable() { isEverySideDraggable_ = true; }
    /// The board lies as it would if it were as tall as this widget, so it never turns when things
    /// above or below it come and go.
    void setFullHeightOf(const QWidget* widget) { fullHeight_ = widget; }
    /// The board as it is now, with its marks. The window must outlive it.
    [[nodiscard]] ExportedPicture picture() const;

    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const Guides& guides() const { return guides_; }
    /// Only while there is a game.
    [[nodiscard]] Scene scene() const;

signals:
    void pointed(const vimanam::Hit& hit);
    void clicked(const vimanam::Hit& hit);
    void dropped(vimanam::Piece piece, const vimanam::Hit& hit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Hit hitAt(QPointF point) const;
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] std::optional<Piece> pieceAt(const Scene& shown, QPointF point,
                                               const Hit& where) const;
    void point(const Hit& hit);
    void letGo();

    std::shared_ptr<const Rules> rules_;
    std::vector<Colour> colours_;
    Frame frame_;
    Guides guides_;
    Layers layers_;

    const QWidget* fullHeight_ = nullptr;

    QPixmap ground_;
    ThemeName groundTheme_ = ThemeName::Cloth;
    /// The ground with the guides that lie under the pieces. They stay put during an animation.
    QPixmap underlay_;

    bool draggable_ = false;
    bool isEverySideDraggable_ = false;
    std::optional<QPointF> pressedAt_;
    std::optional<Carry> carry_;
    Hit pointedAt_;
};

}  // namespace vimanam
