#include "gui/board/piece_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

namespace vimanam {
namespace {

/// A stack with every piece that is in it.
struct Pile {
    Stack stack;
    std::vector<Piece> members;
};

using Pieces = std::vector<Piece>;

void addTo(Pile& pile, Piece piece) {
    pile.members.push_back(piece);
    pile.stack.piece = piece;
    pile.stack.count = static_cast<int>(pile.members.size());
}

void fillYard(const Yard& yard, const Pieces& pieces, bool ownSpots, const Position& position,
              std::vector<Pile>& piles) {
    for (std::size_t order = 0; order < pieces.size(); ++order) {
        const Piece piece = pieces[order];
        if (order < yard.spots.size()) {
            const std::size_t count = yard.spots.size();
            const Point spot = yard.spots[ownSpots ? (piece.index + count - 1) % count : order];
            piles.push_back({{piece, position.at(piece), 1, spot, yard.pieceSize}, {}});
        }
        addTo(piles.back(), piece);
    }
}

/// Spreads the piles evenly round the square's centre, as large as they can be.
void spread(const Square& square, double fullSize, std::span<Pile> piles) {
    const int count = static_cast<int>(piles.size());
    const double wedge = std::sin(std::numbers::pi / std::max(count, 2));
    // A little overlap, and the corners of the square, buy a readable size.
    const double size =
        count == 1 ? fullSize : std::min(fullSize, 1.2 * square.room * wedge / (1 + wedge));
    const double distance = count == 1 ? 0 : 0.44 * size / wedge;
    for (int index = 0; index < count; ++index) {
        const Point offset =
            rotated({-distance, 0}, std::numbers::pi * (0.25 + (2.0 * index / count)));
        piles[index].stack.centre = {square.centre.x + offset.x, square.centre.y + offset.y};
        piles[index].stack.size = size;
    }
}

/// Up to four piles, two of them on opposite corners.
void fillCorners(const Square& square, std::span<Pile> piles) {
    static constexpr std::array<Point, 4> corners{{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
    const bool pair = piles.size() == 2;
    const double distance = square.room * (pair ? 0.2 : 0.235);
    for (std::size_t index = 0; index < piles.size(); ++index) {
        piles[index].stack.centre = {square.centre.x + (corners.at(index).x * distance),
                                     square.centre.y + (corners.at(index).y * distance)};
        piles[index].stack.size = square.room * (pair ? 0.52 : 0.46);
    }
}

void fillSquare(const Rules& rules, const Square& square, const Pieces& pieces,
                const Position& position, std::vector<Pile>& piles) {
    const Board& board = rules.board();
    const bool stacked =
        rules.traits().piecesAreAlike() && std::ssize(pieces) > board.piecesAbreast;
    const std::size_t first = piles.size();
    for (const Piece piece : pieces) {
        if (!stacked || piles.size() == first || piles.back().stack.piece.seat != piece.seat) {
            piles.push_back({{piece, position.at(piece)}, {}});
        }
        addTo(piles.back(), piece);
    }
    const std::span<Pile> here = std::span(piles).subspan(first);
    if (here.size() > 1 && std::ssize(here) <= board.piecesAbreast) {
        fillCorners(square, here);
    } else {
        spread(square, board.pieceSize, here);
    }
    if (here.size() == 2) {
        here.front().stack.side = -1;
        here.back().stack.side = 1;
    }
}

std::vector<Pile> pilesOf(const Rules& rules, const Position& position,
                          std::optional<Piece> lifted) {
    const Board& board = rules.board();
    std::vector<Pieces> homes(position.seats());
    std::vector<Pieces> finishes(position.seats());
    std::map<SquareId, Pieces> squares;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        for (int index = 0; index < position.piecesPerSeat(); ++index) {
            const Piece piece{seat, index};
            const Place place = position.at(piece);
            if (piece == lifted) {
                continue;
            }
            if (place.isHome()) {
                homes[seat].push_back(piece);
            } else if (place.isOnRoute()) {
                squares[board.routes[seat].squareAt(place.step())].push_back(piece);
            } else {
                // Like pieces finish from the highest index down, and keep their spots this way.
                Pieces& finish = finishes[place.isOff() ? seat : place.taker()];
                finish.insert(finish.begin(), piece);
            }
        }
    }
    std::vector<Pile> piles;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        fillYard(board.homes[seat], homes[seat], !rules.traits().piecesAreAlike(), position, piles);
        fillYard(board.finishes[seat], finishes[seat], false, position, piles);
    }
    for (const auto& [square, pieces] : squares) {
        fillSquare(rules, board.squares[square], pieces, position, piles);
    }
    return piles;
}

}  // namespace

std::vector<Stack> layOut(const Rules& rules, const Position& position,
                          std::optional<Piece> lifted) {
    std::vector<Stack> stacks;
    for (const Pile& pile : pilesOf(rules, position, lifted)) {
        stacks.push_back(pile.stack);
    }
    return stacks;
}

Stack stackFor(const Rules& rules, Position position, Piece piece, Place place) {
    position.put(piece, place);
    for (const Pile& pile : pilesOf(rules, position, std::nullopt)) {
        if (std::find(pile.members.begin(), pile.members.end(), piece) != pile.members.end()) {
            return pile.stack;
        }
    }
    return {};
}

}  // namespace vimanam
