#include "games/amdavad/game.h"

#include <array>
#include <utility>

#include "games/track/track_rules.h"

namespace vimanam::games::amdavad {
namespace {

constexpr int squaresAcross = 5;
constexpr int gateStep = 16;
constexpr int centreStep = 24;

/// The steps of the bottom seat, as the board is seen from there.
constexpr std::array<std::array<int, squaresAcross>, squaresAcross> bottomSteps{
    {{10, 9, 8, 7, 6},
     {11, 18, 19, 20, 5},
     {12, 17, 24, 21, 4},
     {13, 16, 23, 22, 3},
     {14, 15, 0, 1, 2}}};

void laySquares(bool innerIsSafe, Board& board) {
    for (int row = 0; row < squaresAcross; ++row) {
        for (int column = 0; column < squaresAcross; ++column) {
            const int step = bottomSteps[row][column];
            const bool isInner = step >= gateStep;
            const Point centre{column - 2.0, row - 2.0};
            Square square{.centre = centre, .outline = rectangle(centre, 1, 1)};
            square.safe = isInner ? innerIsSafe || step == centreStep : step % 4 == 0;
            if (square.safe) {
                square.motif = step == centreStep ? "lotus" : "rosette";
            }
            board.squares.push_back(std::move(square));
        }
    }
}

/// A quarter of the centre square, on the side of the seat's start, with a spot for every token.
Yard finishFacing(Point start) {
    Yard yard{.pieceSize = 0.245};
    for (const double outwards : {0.18, 0.0625}) {
        for (const double aside : {0.18, 0.0625}) {
            yard.spots.push_back({(start.x * outwards) - (start.y * aside),
                                  (start.y * outwards) + (start.x * aside)});
        }
    }
    yard.centre = yard.spots.front();
    return yard;
}

/// `side` counts quarter turns from the bottom: right, top, left.
void addSeat(int side, bool loops, Board& board) {
    Route route{.squares = std::vector<SquareId>(centreStep + 1),
                .gateStep = gateStep,
                .loopsAtGate = loops};
    for (int row = 0; row < squaresAcross; ++row) {
        for (int column = 0; column < squaresAcross; ++column) {
            std::pair cell{row, column};
            for (int turn = 0; turn < side; ++turn) {
                cell = {squaresAcross - 1 - cell.second, cell.first};
            }
            route.squares[bottomSteps[row][column]] = (cell.first * squaresAcross) + cell.second;
        }
    }
    Square& start = board.squares[route.squareAt(0)];
    start.owner = static_cast<Seat>(board.routes.size());
    board.homes.emplace_back();
    board.finishes.push_back(finishFacing(start.centre));
    board.routes.push_back(std::move(route));
}

Board makeBoard(const RuleSet& rules) {
    Board board{
        .width = 5.3, .height = 5.3, .borderWidth = 0.42, .pieceSize = 0.6, .piecesAbreast = 4};
    laySquares(rules.text("inner") == "safe", board);
    for (Seat seat = 0; seat < rules.seats(); ++seat) {
        addSeat(rules.seats() == 2 ? 2 * seat : seat, rules.text("blocked") == "circle", board);
    }
    return board;
}

std::shared_ptr<const Rules> buildRules(const RuleSet& rules) {
    return std::make_shared<track::TrackRules>(
        rules, track::TrackDescription{.traits = {.seats = rules.seats(),
                                                  .piecesPerSeat = 4,
                                                  .againValues = {4, 8},
                                                  .repeatLimit = 3,
                                                  .hasGates = true},
                                       .board = makeBoard(rules),
                                       .dice = Dice(DiceKind::Cowries, 4, 8, rules.value("mouth")),
                                       .finish = track::Finish::ExactlyOn,
                                       .pairsAreSafe = true,
                                       .gatesShutAgain = true});
}

}  // namespace

Game game() {
    return {.name = "amdavad",
            .houseRules = {HouseRule::number("seats", 2, 2, 4),
                           HouseRule::choice("blocked", {"circle", "wait"}),
                           HouseRule::choice("inner", {"open", "safe"}),
                           HouseRule::number("mouth", 50, 20, 80)},
            .presets = {{"amdavad", {}, 110}},
            .build = buildRules};
}

}  // namespace vimanam::games::amdavad
