#include "games/coil/board.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vimanam::games::coil {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
/// The distance of the neck's middle line from the spiral's centre. Each turn adds one unit.
constexpr double neckRadius = 1.3;
constexpr double segmentLength = 1.08;
constexpr double tailLength = 2.3;

double degrees(double radians) {
    return radians * 360 / fullTurn;
}

/// The serpent's middle line, measured from the neck outwards.
class Spiral {
public:
    /// Lies so that the tail is at the bottom and the whole coil is centred on the origin.
    explicit Spiral(double bodyLength) : twist_((fullTurn / 4) - angleAt(bodyLength)) {
        // The smallest circle round the last turn, by stepping towards the furthest point.
        const double last = angleAt(bodyLength + (tailLength / 2));
        for (int round = 1; round <= 200; ++round) {
            Point furthest;
            for (int sample = 0; sample < 48; ++sample) {
                const Point edge = at(last - (sample * fullTurn / 48), 0.5);
                if (std::hypot(edge.x, edge.y) > std::hypot(furthest.x, furthest.y)) {
                    furthest = edge;
                }
            }
            radius_ = std::hypot(furthest.x, furthest.y);
            shift_ = {shift_.x - (furthest.x / (round + 10)),
                      shift_.y - (furthest.y / (round + 10))};
        }
    }

    [[nodiscard]] static double angleAt(double distance) {
        return fullTurn *
               (std::sqrt((neckRadius * neckRadius) + (2 * distance / fullTurn)) - neckRadius);
    }
    [[nodiscard]] Point placed(Point point) const {
        const Point turned = rotated(point, twist_);
        return {turned.x + shift_.x, turned.y + shift_.y};
    }
    [[nodiscard]] Point at(double angle, double outwards = 0) const {
        return placed(rotated({neckRadius + (angle / fullTurn) + outwards, 0}, angle));
    }
    /// Towards the head, in degrees.
    [[nodiscard]] double heading(double angle) const { return degrees(angle + twist_) - 90; }
    [[nodiscard]] double radius() const { return radius_; }

    /// The body between two distances. It narrows to `endWidth` against the turn inside it.
    [[nodiscard]] Polygon band(double from, double to, double endWidth = 1) const {
        constexpr int pieces = 8;
        const auto angle = [&](int piece) {
            return angleAt(from + ((to - from) * piece / pieces));
        };
        Polygon outline;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double part = static_cast<double>(piece) / pieces;
            outline.push_back(at(angle(piece), 0.5 - ((1 - endWidth) * part * std::sqrt(part))));
        }
        for (int piece = pieces; piece >= 0; --piece) {
            outline.push_back(at(angle(piece), -0.5));
        }
        return outline;
    }

private:
    double twist_;
    Point shift_;
    double radius_ = 0;
};

void laySerpent(const Spiral& spiral, int length, Board& board) {
    for (int number = 1; number < length; ++number) {
        const double near = (length - 1 - number) * segmentLength;
        const double middle = Spiral::angleAt(near + (segmentLength / 2));
        board.squares.push_back({.centre = spiral.at(middle),
                                 .outline = spiral.band(near, near + segmentLength),
                                 .label = std::to_string(number),
                                 .motif = "scales",
                                 .motifAngle = spiral.heading(middle)});
    }
    // The head's square is the hollow inside the first turn. The head itself lies along one side
    // of it, on the end of the neck, and leaves the rest to the pieces.
    const Point middle = spiral.placed({-0.4, -0.1});
    const Point skull = spiral.placed({0.83, -0.68});
    Square head{.centre = middle,
                .room = 1.68,
                .label = std::to_string(length),
                .motif = "serpent-head",
                .motifAngle = spiral.heading(0) - 31,
                .motifShift = {skull.x - middle.x, skull.y - middle.y}};
    // The head turns inwards, so the neck's outer side runs on a little to meet it.
    constexpr double overrun = 0.24;
    board.squares.back().outline.front() = spiral.at(-overrun, 0.5);
    for (int sample = 0; sample <= 64; ++sample) {
        head.outline.push_back(spiral.at(sample * (fullTurn - overrun) / 64, -0.5));
    }
    board.squares.push_back(std::move(head));
}

Route inAndOut(int length) {
    Route route{.firstStep = 1, .turningStep = length};
    for (int step = 1; step < 2 * length; ++step) {
        route.squares.push_back((step <= length ? step : (2 * length) - step) - 1);
    }
    return route;
}

/// The ring outside the serpent. Angles run clockwise from the right.
struct Rim {
    double radius = 0;
    double width = 0;

    [[nodiscard]] Point at(double angle, double outwards = 0) const {
        return rotated({radius + (outwards * width), 0}, angle);
    }

    [[nodiscard]] Yard yard(double from, double to, int columns, int rows) const {
        constexpr int pieces = 16;
        Yard result{.shape = Yard::Shape::Tray, .centre = at((from + to) / 2)};
        for (int piece = 0; piece <= pieces; ++piece) {
            result.outline.push_back(at(from + ((to - from) * piece / pieces), 0.46));
        }
        for (int piece = pieces; piece >= 0; --piece) {
            result.outline.push_back(at(from + ((to - from) * piece / pieces), -0.46));
        }
        result.pieceSize = std::min(0.9 * width / rows, (to - from) * radius / columns);
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rows; ++row) {
                result.spots.push_back(at(from + ((to - from) * (column + 0.5) / columns),
                                          (((row + 0.5) / rows) - 0.5) * 0.88));
            }
        }
        return result;
    }
};

void layYards(const Rim& rim, int seats, Board& board) {
    const double share = fullTurn / seats;
    const double piece = 0.95 * rim.width / rim.radius;
    const double gap = 0.25 * piece;
    const double home = std::min(6 * piece, 0.64 * share);
    const double finish = std::min(7 * piece, share - home - (3 * gap));
    const int rows = finish < 4 * piece ? 2 : 1;
    const int columns = static_cast<int>(std::lround(rows * finish / piece));
    const double spare = share - home - gap - finish;
    for (Seat seat = 0; seat < seats; ++seat) {
        const double from = (fullTurn / 4) + (seat * share) - ((share - spare) / 2);
        board.homes.push_back(rim.yard(from, from + home, 6, 1));
        board.finishes.push_back(
            rim.yard(from + home + gap, from + home + gap + finish, columns, rows));
        const int glyphs = static_cast<int>(spare / (1.2 * piece));
        for (int glyph = 0; glyph < glyphs; ++glyph) {
            const double angle = from - (spare * (glyph + 0.5) / glyphs);
            board.ornaments.push_back(
                {"glyph", rim.at(angle), 0.8 * rim.width, degrees(angle) + 90});
        }
    }
}

}  // namespace

Board makeBoard(int length, int seats) {
    const double bodyLength = (length - 1) * segmentLength;
    const Spiral spiral(bodyLength);
    const double rimWidth = 0.25 + (0.115 * spiral.radius());
    const Rim rim{spiral.radius() + (0.62 * rimWidth), rimWidth};
    const double diameter = (2 * rim.radius) + (1.14 * rimWidth);

    Board board{.ground = Board::Ground::Disc,
                .width = diameter,
                .height = diameter,
                .borderWidth = 0.046 * diameter,
                .pieceSize = 0.92};
    laySerpent(spiral, length, board);
    board.flourishes.push_back(spiral.band(bodyLength, bodyLength + tailLength, 0));
    board.sunRest = spiral.at(Spiral::angleAt(bodyLength + (0.45 * tailLength)), -0.1);
    board.routes.assign(seats, inAndOut(length));
    layYards(rim, seats, board);
    return board;
}

}  // namespace vimanam::games::coil
