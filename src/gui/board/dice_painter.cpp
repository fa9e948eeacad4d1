#include "gui/board/dice_painter.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "gui/theme/look.h"

namespace vimanam {
namespace {

int anyFace(DiceKind kind, int turn) {
    if (kind == DiceKind::Cubes) {
        return 1 + (turn % 6);
    }
    return turn % (kind == DiceKind::Sticks ? 4 : 2);
}

/// The number of rows that makes the dice largest, and their size then.
std::pair<int, double> bestGrid(int count, QSizeF area) {
    std::pair best(1, 0.0);
    for (int rows = 1; rows <= 2; ++rows) {
        const int columns = (count + rows - 1) / rows;
        const double size = std::min(area.width() / columns, area.height() / rows);
        if (size > best.second) {
            best = {rows, size};
        }
    }
    return best;
}

}  // namespace

std::string dieSprite(DiceKind kind, int face) {
    static constexpr std::array names{"cowrie-", "cube-", "stick-", "pyramid-"};
    return names[static_cast<std::size_t>(kind)] + std::to_string(face);
}

std::vector<int> settledFaces(const Dice& dice, const DiceFrame& frame) {
    Random random(frame.number);
    return dice.faces(frame.thrown.value_or(dice.outcomes()[1].thrown), random);
}

void paintDice(QPainter& painter, const Sprites& sprites, const Dice& dice, const DiceFrame& frame,
               const QRectF& area) {
    const std::vector<int> faces = settledFaces(dice, frame);
    const auto [rows, cell] = bestGrid(dice.count(), area.size());
    const int columns = (dice.count() + rows - 1) / rows;
    const bool sticks = dice.kind() == DiceKind::Sticks;
    const double size = sticks ? std::min(area.height(), cell * 1.4) * 0.94
                               : cell * (dice.kind() == DiceKind::Cubes ? 0.78 : 0.97);
    Random random(~static_cast<std::uint64_t>(frame.number));
    const auto scatter = [&random] { return random.fraction() - 0.5; };
    for (int die = 0; die < dice.count(); ++die) {
        const int row = die / columns;
        const double across = ((die % columns) + 0.5 + (scatter() * 0.1)) / columns;
        const double down = (row + 0.5 + (scatter() * 0.08)) / rows;
        const QPointF rest = area.topLeft() + QPointF(across * area.width(), down * area.height());
        const QPointF hand(area.left() - (size * 0.3), area.bottom() + (scatter() * size));
        const double lean = scatter() * (sticks ? 44 : 170);
        const double spin = scatter() * 1100;

        // Each die stops at its own moment, after bouncing and turning over less and less.
        const double part = std::min(1.0, frame.tumble / (0.8 + (scatter() * 0.3)));
        const double left = std::pow(1 - part, 2);
        const double turns = left * 5;
        const int turn = static_cast<int>(std::lround(turns));
        const double lift = 1 + (0.4 * left * std::abs(std::cos(part * 3 * std::numbers::pi)));
        const double edgeOn = std::max(0.3, std::abs(std::cos(turns * std::numbers::pi)));
        sprites.draw(
            painter,
            dieSprite(dice.kind(), turn == 0 ? faces[die] : anyFace(dice.kind(), turn + die)),
            rest + ((hand - rest) * left), size, {lean + (spin * left), lift * edgeOn, lift});
    }
}

void paintThrow(QPainter& painter, const Look& look, const Dice& dice, Throw thrown,
                const QRectF& area) {
    std::vector<int> faces = settledFaces(dice, {.thrown = thrown});
    const bool oddCounts = dice.kind() == DiceKind::Cubes;
    std::stable_partition(faces.begin(), faces.end(),
                          [oddCounts](int face) { return oddCounts ? face % 2 == 1 : face > 0; });
    const int rows = dice.count() > 3 && area.width() < area.height() * dice.count() / 2 ? 2 : 1;
    const int columns = (dice.count() + rows - 1) / rows;
    const double size = std::min((area.width() - 4) / columns, (area.height() - 2) / rows);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.theme().mat);
    painter.drawRoundedRect(area, 6, 6);
    for (int die = 0; die < dice.count(); ++die) {
        const int row = die / columns;
        const QPointF offset((die % columns) - ((columns - 1) / 2.0), row - ((rows - 1) / 2.0));
        look.sprites().draw(painter, dieSprite(dice.kind(), faces[die]),
                            area.center() + (offset * size), size * 0.94);
    }
}

}  // namespace vimanam
