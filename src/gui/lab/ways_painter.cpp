#include "gui/lab/ways_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include "gui/lab/columns.h"
#include "gui/theme/drawing.h"
#include "probability/shells.h"

namespace vimanam {
namespace {

struct PatternGrid {
    int abreast = 1;
    /// Of the tile under one shell.
    double tile = 0;
};

constexpr double patternGap = 0.6;
constexpr double patternPitch = 1.17;

PatternGrid largestGrid(QSizeF room, int patterns, int shells) {
    PatternGrid best;
    for (int abreast = 1; abreast <= patterns; ++abreast) {
        const int rows = (patterns + abreast - 1) / abreast;
        const double tile = std::min(room.width() / (abreast * (shells + patternGap)),
                                     room.height() / (rows * patternPitch));
        if (tile > best.tile) {
            best = {abreast, tile};
        }
    }
    return best;
}

/// Piles patterns up from `foot`.
void paintPile(QPainter& painter, const Ink& ink, const std::vector<Pattern>& patterns,
               PatternGrid grid, QPointF foot) {
    const int count = static_cast<int>(patterns.size());
    const int shells = static_cast<int>(patterns.front().size());
    const double pitch = (shells + patternGap) * grid.tile;
    const double left =
        foot.x() - (((std::min(grid.abreast, count) * pitch) - (patternGap * grid.tile)) / 2);
    for (int index = 0; index < count; ++index) {
        const int row = index / grid.abreast;
        QRectF tile(left + ((index % grid.abreast) * pitch),
                    foot.y() - ((row + 1) * grid.tile * patternPitch), grid.tile, grid.tile);
        for (const int face : patterns[index]) {
            paintShellTile(painter, ink, tile, face == 1);
            tile.translate(grid.tile, 0);
        }
    }
}

}  // namespace

void paintWays(QPainter& painter, const QRectF& area, const Ink& ink, int shells, int revealed) {
    const std::vector<std::vector<Pattern>> patterns = patternsByMarks(shellDice(shells));
    Columns columns(area, shells);
    columns.paintAxis(painter, ink);
    const QSizeF room = columns.column(0).size() - QSizeF(0, ink.row() * 1.2);
    const PatternGrid grid =
        largestGrid(room, static_cast<int>(patterns[shells / 2].size()), shells);
    for (int marks = 0; marks <= shells; ++marks) {
        const QRectF column = columns.column(marks).adjusted(0, 0, 0, -1);
        if (marks >= revealed) {
            const QRectF card = column.adjusted(6, column.height() * 0.6, -6, -6);
            drawCard(painter, card, ink.theme.mat, ink.theme.mat);
            drawElided(painter, card, "?", ink.bold(2), ink.theme.onMat, Qt::AlignCenter);
            continue;
        }
        const int ways = static_cast<int>(patterns[marks].size());
        const int rows = (ways + grid.abreast - 1) / grid.abreast;
        paintPile(painter, ink, patterns[marks], grid, {column.center().x(), column.bottom()});
        const double top = column.bottom() - (rows * grid.tile * patternPitch);
        drawFitted(painter,
                   {column.left(), top - (ink.row() * 1.1), column.width(), ink.row() * 1.1},
                   QCoreApplication::translate("Ways", "%n way(s)", nullptr, ways), ink.bold(1.1),
                   ink.theme.accentInk, Qt::AlignCenter);
    }
}

void paintWaysOf(QPainter& painter, const QRectF& area, const Ink& ink, int shells, int marks) {
    const std::vector<Pattern> patterns = patternsByMarks(shellDice(shells))[marks];
    const int ways = static_cast<int>(patterns.size());
    const PatternGrid grid = largestGrid(area.size(), ways, shells);
    const int rows = (ways + grid.abreast - 1) / grid.abreast;
    paintPile(painter, ink, patterns, grid,
              area.center() + QPointF(0, rows * grid.tile * patternPitch / 2));
}

}  // namespace vimanam
