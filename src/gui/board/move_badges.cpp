#include "gui/board/move_badges.h"

#include <QLineF>
#include <QStringList>

#include <algorithm>

#include "gui/board/piece_layout.h"
#include "gui/board/piece_painter.h"
#include "gui/theme/drawing.h"

namespace vimanam {
namespace {

/// A piece or a landing square, and the moves whose number goes on it.
struct BadgeSpot {
    /// The middle of the piece or the square.
    QPointF owner;
    QPointF wanted;
    bool atLanding = false;
    std::vector<int> moves;
};

/// "2", "2,3" or "1–6".
QString numbersText(const std::vector<int>& moves) {
    const bool run = moves.size() > 2 && moves.back() - moves.front() + 1 == std::ssize(moves);
    QStringList numbers;
    for (const int move : run ? std::vector{moves.front(), moves.back()} : moves) {
        numbers << QString::number(move + 1);
    }
    return numbers.join(run ? QChar(0x2013) : QChar(','));
}

/// The pieces' come first, since they have the less room to give way in.
std::vector<BadgeSpot> badgeSpots(const Scene& scene, const Position& position,
                                  std::span<const Move> moves) {
    std::vector<BadgeSpot> spots;
    const auto pin = [&spots](const BadgeSpot& spot, int move) {
        const auto same = std::find_if(spots.begin(), spots.end(), [&](const BadgeSpot& other) {
            return other.wanted == spot.wanted;
        });
        (same == spots.end() ? spots.emplace_back(spot) : *same).moves.push_back(move);
    };
    const double unit = scene.view.unit();
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Move move = moves[index];
        if (move.isPass()) {
            continue;
        }
        const Piece piece{position.mover(), move.piece()};
        if (std::count_if(moves.begin(), moves.end(), [move](Move other) {
                return !other.isPass() && other.piece() == move.piece();
            }) == 1) {
            const Stack stack = stackFor(scene.rules, position, piece, move.from());
            const QPointF centre = scene.view.map(stack.centre);
            const double away = (0.33 * stack.size * unit) + (0.27 * scene.badgeSize());
            pin({centre, centre + (outwardsOf(scene, stack) * away)}, index);
        }
        const Stack landing =
            move.to().isOff()
                ? stackFor(scene.rules, position, piece, move.to())
                : Stack{.centre = scene.squareAt(piece.seat, move.to().step()).centre};
        const QPointF centre = scene.view.map(landing.centre);
        pin({centre, centre + (QPointF(-0.3, 0.3) * landing.size * unit), true}, index);
    }
    std::stable_partition(spots.begin(), spots.end(),
                          [](const BadgeSpot& spot) { return !spot.atLanding; });
    return spots;
}

/// Where it is wanted if that is free. Otherwise it goes round its owner, further and further out,
/// to where it also hides the middle of nothing that can be picked.
QRectF freeBox(const BadgeSpot& spot, QSizeF size, const std::vector<BadgeSpot>& spots,
               const std::vector<MoveBadge>& placed) {
    constexpr int directions = 12;
    QRectF box({}, size);
    const auto coversBadge = [&] {
        return std::any_of(placed.begin(), placed.end(),
                           [&](const MoveBadge& other) { return other.box.intersects(box); });
    };
    const auto coversOwner = [&] {
        return std::any_of(spots.begin(), spots.end(), [&](const BadgeSpot& other) {
            return other.owner != spot.owner && box.contains(other.owner);
        });
    };
    box.moveCenter(spot.wanted);
    const QLineF wanted(spot.owner, spot.wanted);
    for (int turn = 1; coversBadge() || coversOwner(); ++turn) {
        const int lap = turn / directions;
        const QLineF arm = QLineF::fromPolar(wanted.length() + (lap * (1 + (size.height() / 4))),
                                             wanted.angle() + (turn * 360.0 / directions));
        box.moveCenter(spot.owner + arm.p2());
    }
    return box;
}

}  // namespace

std::vector<MoveBadge> moveBadges(const Scene& scene, const Position& position,
                                  std::span<const Move> moves) {
    const std::vector<BadgeSpot> spots = badgeSpots(scene, position, moves);
    std::vector<MoveBadge> badges;
    for (const BadgeSpot& spot : spots) {
        const QString text = numbersText(spot.moves);
        const QSizeF size = badgeExtent(scene.badgeSize() * litBadgeScale, text, scene.leastText);
        badges.push_back(
            {spot.moves.front(), freeBox(spot, size, spots, badges), text, spot.atLanding});
    }
    return badges;
}

}  // namespace vimanam
