#include "gui/board/board_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <limits>
#include <utility>

#include "app/wording/terms.h"
#include "gui/board/ground_painter.h"
#include "gui/board/move_badges.h"
#include "gui/board/piece_layout.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

bool isInYard(const Viewport& view, const Yard& yard, QPointF point) {
    return view.map(yard.outline).containsPoint(point, Qt::OddEvenFill) ||
           QLineF(view.map(yard.centre), point).length() < yard.radius * view.unit() * 1.2;
}

}  // namespace

void paintMarked(QPainter& painter, const Scene& scene, const Frame& frame, const Layers& layers,
                 const Guides& guides, const std::optional<Carry>& carry) {
    if (layers.below) {
        layers.below(painter, scene, frame);
    }
    paintPieces(painter, scene, frame, carry);
    if (!carry) {
        if (layers.above) {
            layers.above(painter, scene, frame);
        }
        paintGuidesAbove(painter, scene, frame.position, guides);
    }
}

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::setGame(std::shared_ptr<const Rules> rules, std::vector<Colour> colours) {
    if (rules == rules_ && colours == colours_) {
        return;
    }
    if (rules != rules_) {
        frame_ = {};
        guides_ = {};
    }
    rules_ = std::move(rules);
    colours_ = std::move(colours);
    ground_ = {};
    letGo();
}

void BoardView::setFrame(const Frame& frame) {
    Frame onBoard = frame;
    onBoard.dice = {};
    if (onBoard != frame_) {
        if (onBoard.position != frame_.position) {
            underlay_ = {};
        }
        frame_ = onBoard;
        letGo();
    }
}

void BoardView::setGuides(const Guides& guides) {
    if (guides != guides_) {
        guides_ = guides;
        underlay_ = {};
        update();
    }
}

void BoardView::setLayers(Layers layers) {
    layers_ = std::move(layers);
    update();
}

void BoardView::setDraggable(bool draggable) {
    if (std::exchange(draggable_, draggable) != draggable) {
        letGo();
    }
}

void BoardView::letGo() {
    pressedAt_.reset();
    carry_.reset();
    pointedAt_ = {};
    update();
}

bool BoardView::isEmpty() const {
    return !rules_ || frame_.position.seats() == 0;
}

Scene BoardView::scene() const {
    const Look& look = Look::of(this);
    const int lent = fullHeight_ != nullptr ? std::max(0, fullHeight_->height() - height()) : 0;
    return {*rules_,
            colours_,
            look.theme(),
            look.sprites(),
            Viewport(rules_->board(), rect(), lent),
            look.smallestText()};
}

ExportedPicture BoardView::picture() const {
    constexpr int pictureHeight = 900;
    const double scale = static_cast<double>(pictureHeight) / std::max(1, height());
    Frame still = frame_;
    still.flight.reset();
    return {{qRound(width() * scale), pictureHeight},
            rulesTitle(rules_->ruleSet()),
            [scale, still, rules = rules_, colours = colours_, guides = guides_, layers = layers_,
             view = scene().view, &look = Look::of(this)](QPainter& painter) {
                const Scene shown{*rules,         colours, look.theme(),
                                  look.sprites(), view,    look.smallestText()};
                painter.scale(scale, scale);
                paintGround(painter, shown);
                paintGuidesBelow(painter, shown, still.position, guides);
                paintMarked(painter, shown, still, layers, guides);
            }};
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Look::of(this).theme();
    if (isEmpty()) {
        painter.fillRect(rect(), theme.table);
        return;
    }
    const Scene shown = scene();
    const double density = devicePixelRatioF();
    if (ground_.size() != size() * density || ground_.devicePixelRatio() != density ||
        groundTheme_ != theme.name) {
        ground_ = QPixmap(size() * density);
        ground_.setDevicePixelRatio(density);
        ground_.fill(theme.table);
        groundTheme_ = theme.name;
        QPainter groundPainter(&ground_);
        paintGround(groundPainter, shown);
        underlay_ = {};
    }
    if (underlay_.isNull()) {
        underlay_ = ground_;
        QPainter underlayPainter(&underlay_);
        paintGuidesBelow(underlayPainter, shown, frame_.position, guides_);
    }
    painter.drawPixmap(0, 0, underlay_);
    paintMarked(painter, shown, frame_, layers_, guides_, carry_);
}

Hit BoardView::hitAt(QPointF point) const {
    Hit hit;
    if (isEmpty()) {
        return hit;
    }
    const Scene shown = scene();
    const Board& board = shown.board();
    for (SquareId square = 0; square < std::ssize(board.squares); ++square) {
        if (shown.view.map(board.squares[square].outline).containsPoint(point, Qt::OddEvenFill)) {
            hit.square = square;
        }
    }
    for (Seat seat = 0; seat < frame_.position.seats() && !hit.square; ++seat) {
        hit.home = isInYard(shown.view, board.homes[seat], point) ? seat : hit.home;
        hit.finish = isInYard(shown.view, board.finishes[seat], point) ? seat : hit.finish;
    }
    hit.piece = pieceAt(shown, point, hit);
    for (const MoveBadge& badge : moveBadges(shown, frame_.position, guides_.moves)) {
        if (badge.box.contains(point) && badge.text == QString::number(badge.move + 1)) {
            hit.badge = badge.move;
        }
    }
    return hit;
}

std::optional<Piece> BoardView::pieceAt(const Scene& shown, QPointF point, const Hit& where) const {
    std::optional<Piece> nearest;
    std::pair best(true, std::numeric_limits<double>::max());
    for (const Stack& stack : layOut(*rules_, frame_.position)) {
        const Seat seat = stack.piece.seat;
        const double distance = QLineF(shown.view.map(stack.centre), point).length();
        const bool isHere =
            stack.place.isOnRoute()
                ? where.square == shown.board().routes[seat].squareAt(stack.place.step())
                : (stack.place.isHome() && where.home == seat) ||
                      distance < stack.size * shown.view.unit() / 2;
        const std::pair rank(seat != frame_.position.mover(), distance);
        if (isHere && rank < best) {
            best = rank;
            nearest = stack.piece;
        }
    }
    return nearest;
}

void BoardView::point(const Hit& hit) {
    if (std::exchange(pointedAt_, hit) != hit) {
        emit pointed(hit);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pressedAt_ = event->position();
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (!carry_ && pressedAt_ && draggable_ &&
        QLineF(*pressedAt_, at).length() >= QApplication::startDragDistance()) {
        const std::optional<Piece> piece = hitAt(*pressedAt_).piece;
        if (piece && (isEverySideDraggable_ || piece->seat == frame_.position.mover())) {
            carry_ = {*piece, at};
        }
    }
    if (carry_) {
        carry_->at = at;
        update();
    } else {
        point(hitAt(at));
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressedAt_) {
        return;
    }
    const Hit pressed = hitAt(*pressedAt_);
    const Hit released = hitAt(event->position());
    const bool stayed = pressed.square == released.square && pressed.home == released.home &&
                        pressed.finish == released.finish;
    const std::optional<Carry> carry = carry_;
    letGo();
    // A finger that slips within its square has still tapped.
    if (stayed || (pressed.badge && !carry)) {
        emit clicked(pressed);
    } else if (carry) {
        emit dropped(carry->piece, released);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    point({});
}

}  // namespace vimanam
