#include "games/vimanam/board.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace vimanam::games::vimanam {
namespace {

/// A corner of the first seat's route on the grid of docs/rules.md, with the letters of that
/// square and of its mirror image. Lettered squares are safe.
struct Waypoint {
    int x = 0;
    int y = 0;
    std::string_view letters;
};

std::vector<Waypoint> waypoints(int s) {
    return {{0, 0, "ab"},         {s, 0, "cc"},     {s, s, "dd"},     {0, s, "ek"},
            {0, 2 * s, "fj"},     {0, 3 * s, "gi"}, {s, 3 * s, "hh"}, {2 * s, 3 * s, "ig"},
            {2 * s, 2 * s, "jf"}, {2 * s, s, "ke"}, {s + 1, s, ""},   {s + 1, s + 1, "lm"},
            {s, s + 1, ""},       {s, 2 * s, "nn"}, {2, 2 * s, "qo"}, {2, (3 * s) - 2, "rp"}};
}

/// Turns the first seat's grid into board units, mirrored for the second seat.
struct Grid {
    int spacing = 0;
    Seat seat = 0;

    [[nodiscard]] Point at(double x, double y) const {
        return {seat == 0 ? x - spacing : spacing - x, (1.5 * spacing) - y};
    }
};

void layRoute(Grid grid, int gateStep, Board& board) {
    Route route{.gateStep = gateStep};
    const auto visit = [&](int x, int y) -> Square& {
        const Point centre = grid.at(x, y);
        auto square = std::find_if(board.squares.begin(), board.squares.end(), [&](const auto& at) {
            return std::hypot(at.centre.x - centre.x, at.centre.y - centre.y) < 0.5;
        });
        if (square == board.squares.end()) {
            square = board.squares.insert(
                square, {.centre = centre, .outline = rectangle(centre, 1, 1), .owner = grid.seat});
        } else {
            square->owner.reset();
        }
        route.squares.push_back(static_cast<SquareId>(square - board.squares.begin()));
        return *square;
    };
    int x = -1;
    int y = 0;
    for (const Waypoint& corner : waypoints(grid.spacing)) {
        while (x != corner.x || y != corner.y) {
            x += std::clamp(corner.x - x, -1, 1);
            y += std::clamp(corner.y - y, -1, 1);
            Square& square = visit(x, y);
            if (x == corner.x && y == corner.y && !corner.letters.empty()) {
                square.safe = true;
                square.label = corner.letters[grid.seat];
                square.motif = "rosette";
                square.owner.reset();
            }
        }
    }
    board.routes.push_back(std::move(route));
}

/// A ring of coins, or two rings for many, in the space beside the bridge.
Yard flowerYard(Grid grid, int coins) {
    const double middle = grid.spacing / 2.0;
    Yard yard{.shape = Yard::Shape::Flower,
              .centre = grid.at(middle - 0.2, middle),
              .radius = (middle - 0.5) * 0.775};
    const int inner = coins > 8 ? coins / 4 : 0;
    const int outer = coins - inner;
    const double wedge = std::sin(std::numbers::pi / std::max(outer, 3));
    yard.pieceSize = std::min(0.86, 1.9 * yard.radius * wedge / (1 + wedge));
    const auto addRing = [&](int count, double radius) {
        for (int spot = 0; spot < count; ++spot) {
            const Point offset = rotated({-radius, 0}, 2 * std::numbers::pi * spot / count);
            yard.spots.push_back({yard.centre.x + (grid.seat == 0 ? offset.x : -offset.x),
                                  yard.centre.y + offset.y});
        }
    };
    addRing(outer, std::min(yard.radius * 0.66, (yard.radius * 0.96) - (yard.pieceSize / 2)) +
                       (inner > 0 ? yard.radius * 0.05 : 0));
    addRing(inner, yard.pieceSize * 0.56);
    return yard;
}

/// Between the arms or, on the smallest board, where there is no room, outside them.
Yard trayYard(Grid grid, int coins) {
    const int s = grid.spacing;
    const double width = s == 3 ? 0.76 : s - 2.84;
    const double height = s == 3 ? std::clamp(coins * 0.8, 1.0, 4.4) : s - 1.6;
    const Point centre =
        s == 3 ? grid.at(1, std::max(6.0, 8.3 - (height / 2))) : grid.at((s + 2.58) / 2, 2.5 * s);
    Yard yard{.shape = Yard::Shape::Tray,
              .centre = centre,
              .outline = rectangle(centre, width, height),
              .pieceSize = 0};
    int columns = 1;
    for (int tried = 1; tried <= coins; ++tried) {
        const int rows = (coins + tried - 1) / tried;
        const double size = std::min({0.84, 0.88 * width / tried, 0.88 * height / rows});
        if (size > yard.pieceSize) {
            yard.pieceSize = size;
            columns = tried;
        }
    }
    const int rows = (coins + columns - 1) / columns;
    for (int spot = 0; spot < coins; ++spot) {
        const int row = spot / columns;
        const double across = (((spot % columns) + 0.5) / columns) - 0.5;
        const double along = 0.5 - ((row + 0.5) / rows);
        yard.spots.push_back({centre.x + (across * width * (grid.seat == 0 ? 0.94 : -0.94)),
                              centre.y + (along * height * 0.94)});
    }
    return yard;
}

void decorate(Grid grid, Board& board) {
    const int s = grid.spacing;
    if (s > 3) {
        board.ornaments.push_back({.sprite = s > 4 ? "peacock" : "paisley",
                                   .centre = grid.at((s / 2.0) - 0.1, (1.5 * s) + 0.25),
                                   .size = (s - 2) * 0.92,
                                   .mirrored = grid.seat == 1});
    }
}

}  // namespace

Board makeBoard(int spacing, int coins, int gateStep) {
    constexpr double margin = 0.3;
    Board board{.width = (2 * spacing) + 1 + (2 * margin),
                .height = (3 * spacing) + 1 + (2 * margin),
                .borderWidth = 0.3 + (0.11 * spacing)};
    for (const Seat seat : {0, 1}) {
        const Grid grid{spacing, seat};
        layRoute(grid, gateStep, board);
        board.homes.push_back(flowerYard(grid, coins));
        board.finishes.push_back(trayYard(grid, coins));
        decorate(grid, board);
    }
    return board;
}

}  // namespace vimanam::games::vimanam
