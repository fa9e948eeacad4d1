#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/position.h"

namespace vimanam {

/// In board units: a square is about 1 wide, x runs right and y runs down.
struct Point {
    double x = 0;
    double y = 0;
};

using Polygon = std::vector<Point>;

/// An index into Board::squares.
using SquareId = int;

struct Square {
    Point centre;
    Polygon outline;
    /// The width that pieces may fill.
    double room = 1;
    bool safe = false;
    /// The seat whose colour it wears.
    std::optional<Seat> owner;
    /// Its letter or number in the published rules, if it has one.
    std::string label;
    /// The sprite drawn on it, if any, and the sprite's turn in degrees clockwise.
    std::string_view motif;
    double motifAngle = 0;
    /// From the centre to the sprite, where that stands beside the pieces and not under them.
    Point motifShift;
};

/// The squares that one seat walks, in order.
struct Route {
    int firstStep = 0;
    std::vector<SquareId> squares;
    /// The first step that a shut gate bars.
    std::optional<int> gateStep;
    /// Whether a piece goes on to step 0 at a shut gate, instead of waiting.
    bool loopsAtGate = false;
    /// The step after which the route walks back over its own squares.
    std::optional<int> turningStep;

    [[nodiscard]] int lastStep() const { return firstStep + static_cast<int>(squares.size()) - 1; }
    [[nodiscard]] SquareId squareAt(int step) const { return squares[step - firstStep]; }
    /// Every place that a moving piece touches after `from`, ending with `to`.
    [[nodiscard]] std::vector<Place> path(Place from, Place to) const;
};

/// Where a seat keeps pieces that are off the route. Those that find no spot pile on the last.
struct Yard {
    enum class Shape : std::uint8_t {
        Unmarked,
        Flower,  ///< A circle of `radius` about `centre`.
        Tray,    ///< The `outline`.
    };

    Shape shape = Shape::Unmarked;
    Point centre;
    double radius = 0;
    Polygon outline;
    std::vector<Point> spots;
    double pieceSize = 1;
};

/// A sprite that only decorates.
struct Ornament {
    std::string_view sprite;
    Point centre;
    double size = 1;
    double angle = 0;
    bool mirrored = false;
};

/// A board as plain data: the graph that the rules walk, and the shapes that a view draws.
struct Board {
    enum class Ground : std::uint8_t { Cloth, Disc };

    Ground ground = Ground::Cloth;
    /// Of the ground inside its border, which is centred on the origin.
    double width = 0;
    double height = 0;
    double borderWidth = 1;

    std::vector<Square> squares;
    /// One of each for every seat. A finish holds the seat's finished and won pieces.
    std::vector<Route> routes;
    std::vector<Yard> homes;
    std::vector<Yard> finishes;

    /// The width of a piece that is alone on a square.
    double pieceSize = 0.86;
    /// How many pieces a square shows side by side before like ones are stacked.
    int piecesAbreast = 1;
    /// Where the sun, which walks the first route, waits before and after its walk.
    std::optional<Point> sunRest;

    std::vector<Ornament> ornaments;
    /// Shapes that are drawn like squares but never stood on.
    std::vector<Polygon> flourishes;

    [[nodiscard]] double outerWidth() const { return width + (2 * borderWidth); }
    [[nodiscard]] double outerHeight() const { return height + (2 * borderWidth); }
    [[nodiscard]] const Square& squareAt(Seat seat, int step) const {
        return squares[routes[seat].squareAt(step)];
    }
};

[[nodiscard]] Polygon rectangle(Point centre, double width, double height);
/// Turned clockwise about the origin.
[[nodiscard]] Point rotated(Point point, double radians);

}  // namespace vimanam
