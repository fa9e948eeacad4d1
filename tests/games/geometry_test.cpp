#include <cmath>

#include "games/table.h"
#include "support/properties.h"

namespace vimanam {
namespace {

double gap(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

bool encloses(const Polygon& outline, Point point) {
    bool inside = false;
    Point a = outline.back();
    for (const Point b : outline) {
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + ((point.y - a.y) / (b.y - a.y) * (b.x - a.x))) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

bool isOnGround(const Board& board, Point point) {
    return board.ground == Board::Ground::Disc
               ? gap(point, {}) <= board.width / 2
               : std::abs(point.x) <= board.width / 2 && std::abs(point.y) <= board.height / 2;
}

std::string safeSquaresOf(const Board& board, Seat seat) {
    Texts found;
    for (int step = 0; step <= board.routes[seat].lastStep(); ++step) {
        if (const Square& square = board.squareAt(seat, step); square.safe) {
            found.push_back(square.label + std::to_string(step));
        }
    }
    return joined(found, " ");
}

TEST(Geometry, VimanamHasItsLetteredSafeSquares) {
    const Table table("classic");
    const Board& board = table.rules().board();
    EXPECT_EQ(board.squares.size(), 74U);
    EXPECT_EQ(safeSquaresOf(board, 0), "a0 c5 d10 e15 f20 g25 h30 i35 j40 k45 l50 n55 q58 r61");
    EXPECT_EQ(safeSquaresOf(board, 1), "b0 c5 d10 k15 j20 i25 h30 g35 f40 e45 m50 n55 o58 p61");
}

TEST(Geometry, VimanamsRoutesAreMirrorImagesOfUnitSteps) {
    for (int spacing = 3; spacing <= 6; ++spacing) {
        const Table table("classic board=" + std::to_string(spacing));
        const Board& board = table.rules().board();
        EXPECT_EQ(board.routes[0].lastStep(), (13 * spacing) - 4);
        for (int step = 1; step <= board.routes[0].lastStep(); ++step) {
            const Point here = board.squareAt(0, step).centre;
            EXPECT_EQ(gap({-here.x, here.y}, board.squareAt(1, step).centre), 0);
            EXPECT_EQ(gap(here, board.squareAt(0, step - 1).centre), 1);
        }
    }
}

TEST(Geometry, AmdavadsSeatsSitBottomRightTopLeft) {
    const Table four("amdavad seats=4");
    const std::array<Point, 4> starts{{{0, 2}, {2, 0}, {0, -2}, {-2, 0}}};
    for (Seat seat = 0; seat < 4; ++seat) {
        EXPECT_EQ(gap(four.rules().board().squareAt(seat, 0).centre, starts[seat]), 0);
        EXPECT_EQ(safeSquaresOf(four.rules().board(), seat), "0 4 8 12 24");
    }
    EXPECT_EQ(gap(Table("amdavad").rules().board().squareAt(1, 0).centre, starts[2]), 0);
}

TEST(Geometry, TheCoilLeadsToItsHeadAndBackOverTheSameSquares) {
    for (const int length : {20, 24, 60, 100}) {
        const Table table("coil length=" + std::to_string(length));
        const Board& board = table.rules().board();
        EXPECT_EQ(std::ssize(board.squares), length);
        EXPECT_LT(gap(board.squareAt(0, length).centre, {}), 1);
        for (int step = 1; step < length; ++step) {
            EXPECT_EQ(board.routes[0].squareAt(step),
                      board.routes[1].squareAt((2 * length) - step));
        }
    }
}

void assertDrawable(const Board& board) {
    std::vector<Point> spots;
    for (const std::vector<Yard>* yards : {&board.homes, &board.finishes}) {
        RC_ASSERT(yards->size() == board.routes.size());
        for (const Yard& yard : *yards) {
            spots.insert(spots.end(), yard.spots.begin(), yard.spots.end());
        }
    }
    const auto onGround = [&](Point point) { return isOnGround(board, point); };
    RC_ASSERT(std::all_of(spots.begin(), spots.end(), onGround));
    for (const Square& square : board.squares) {
        RC_ASSERT(std::all_of(square.outline.begin(), square.outline.end(), onGround));
        RC_ASSERT(encloses(square.outline, square.centre));
        RC_ASSERT(
            std::none_of(board.squares.begin(), board.squares.end(), [&](const Square& other) {
                return &other != &square &&
                       gap(other.centre, square.centre) < 0.9 * board.pieceSize;
            }));
    }
}

TEST(Geometry, EveryBoardFitsItsGroundAndKeepsPiecesApart) {
    for (const Game& game : catalogue()) {
        support::expectAlways(20, [&] {
            RuleSet rules(catalogue(), game.presets.back().name);
            rules.setSeats(rules.has("seats") ? support::drawnNumber(2, 4) : 2);
            assertDrawable(support::withDrawnHouseRules(rules).build()->board());
        });
    }
}

}  // namespace
}  // namespace vimanam
