#include "train/side_table.h"

#include <algorithm>
#include <functional>

namespace vimanam::train {
namespace {

/// The pairs of this many sides fill a table of 12 GB.
constexpr std::size_t mostSides = 77'000;

/// Every sorted choice of `count` of the places, with repeats.
std::vector<std::vector<Place>> sortedChoices(const std::vector<Place>& places, int count) {
    std::vector<std::vector<Place>> choices(1);
    for (int coin = 0; coin < count; ++coin) {
        std::vector<std::vector<Place>> longer;
        for (const std::vector<Place>& choice : choices) {
            for (const Place place : places) {
                if (choice.empty() || choice.back() <= place) {
                    longer.emplace_back(choice).push_back(place);
                }
            }
        }
        choices = std::move(longer);
    }
    return choices;
}

/// The first seat as given, against a seat that is all at home.
Position alone(const Rules& rules, std::span<const Place> coins, bool gateOpen) {
    Position position = rules.start();
    std::copy(coins.begin(), coins.end(), position.pieces(0).begin());
    position.setGateOpen(0, gateOpen);
    return position;
}

}  // namespace

SideTable::SideTable(const Rules& rules)
    : places_(rules.board().routes.front().lastStep() + 3),
      throwCount_(rules.dice().outcomes().size()) {
    if (rules.ruleSet().game().name != "vimanam" ||
        rules.traits().piecesPerSeat > mostSolvedCoins) {
        throw InputError(translate("Commands", "Only Vimanam with up to %1 coins can be solved.")
                             .arg(mostSolvedCoins));
    }
    listSides(rules);
    if (sides_.size() > mostSides) {
        throw InputError(translate(
            "Commands", "The table would need over 12 GB. Use fewer coins or a smaller board."));
    }
    tabulateSquares(rules);
    for (int side = 0; side < std::ssize(sides_); ++side) {
        tabulateMoves(rules, side);
    }
}

std::size_t SideTable::keyOf(std::span<const Place> coins, bool gateOpen) const {
    std::size_t key = gateOpen ? 1 : 0;
    for (const Place place : coins) {
        key = (key * places_) + std::min<int>(place.code(), places_ - 1);
    }
    return key;
}

int SideTable::walkOf(const Coins& coins) const {
    int walk = 0;
    for (const Place place : coins) {
        walk += std::min<int>(place.code(), places_ - 1);
    }
    return walk;
}

int SideTable::find(const Position& position, Seat seat) const {
    return numbers_[keyOf(position.pieces(seat), position.isGateOpen(seat))];
}

void SideTable::listSides(const Rules& rules) {
    const Route& route = rules.board().routes.front();
    const int count = rules.traits().piecesPerSeat;
    numbers_.resize(keyOf(Coins(count, Place::off()), true) + 1);
    for (const bool open : {true, false}) {
        std::vector<Place> places{Place::home()};
        for (int step = 0; step < (open ? route.lastStep() + 1 : *route.gateStep); ++step) {
            places.push_back(Place::onStep(step));
        }
        places.resize(places.size() + (open ? 1 : 0), Place::off());
        std::vector<Coins> choices = sortedChoices(places, count);
        std::erase_if(choices, [](const Coins& coins) { return coins.front().isOff(); });
        std::ranges::stable_sort(choices, std::greater(),
                                 [this](const Coins& coins) { return walkOf(coins); });
        for (const Coins& coins : choices) {
            const int number = size();
            if (&coins == choices.data() || walkOf(coins) != walkOf(coins_.back())) {
                ranks_.push_back({number, number});
            }
            ++ranks_.back().end;
            numbers_[keyOf(coins, open)] = number;
            coins_.push_back(coins);
            Side& side = sides_.emplace_back(Side{.gateOpen = open, .rank = rankCount() - 1});
            side.coins.fill(Place::off().code());
            std::transform(coins.begin(), coins.end(), side.coins.begin(),
                           [](Place place) { return place.code(); });
        }
        openRanks_ = open ? rankCount() : openRanks_;
    }
}

void SideTable::tabulateSquares(const Rules& rules) {
    const Board& board = rules.board();
    const int lastStep = board.routes.front().lastStep();
    const bool safeSquaresBar = rules.ruleSet().text("sharing") == "none";
    preyAt_.fill(Side::nowhere);
    blockerAt_.fill(Side::nowhere);
    truces_.resize(codes);
    Position position = rules.start();
    for (int own = 0; own <= lastStep; ++own) {
        for (int other = 0; other <= lastStep; ++other) {
            const Place ownPlace = Place::onStep(own);
            const Place otherPlace = Place::onStep(other);
            const SquareId square = board.routes[0].squareAt(own);
            const bool safe = board.squares[square].safe;
            if (square == board.routes[1].squareAt(other) && (!safe || safeSquaresBar)) {
                (safe ? blockerAt_ : preyAt_)[ownPlace.code()] = otherPlace.code();
            }
        }
    }
    for (int own = Place::home().step(); own <= lastStep; ++own) {
        for (int other = Place::home().step(); other <= lastStep; ++other) {
            std::fill_n(position.pieces(0).begin(), position.piecesPerSeat(), Place::onStep(own));
            std::fill_n(position.pieces(1).begin(), position.piecesPerSeat(), Place::onStep(other));
            truces_[Place::onStep(own).code()][Place::onStep(other).code()] =
                rules.settled(position).isAnyGateOpen();
        }
    }
}

void SideTable::tabulateMoves(const Rules& rules, int side) {
    const Coins& coins = coins_[side];
    const bool open = sides_[side].gateOpen;
    sides_[side].opened = numbers_[keyOf(coins, true)];
    std::array<int, mostSolvedCoins>& cuts = cuts_.emplace_back();
    for (std::size_t coin = 0; coin < coins.size(); ++coin) {
        Coins left = coins;
        std::replace(left.begin(), left.end(), coins[coin], Place::home());
        std::sort(left.begin(), left.end());
        cuts[coin] = numbers_[keyOf(left, open)];
    }

    const Position position = alone(rules, coins, open);
    const std::vector<int>& again = rules.traits().againValues;
    for (const Outcome& outcome : rules.dice().outcomes()) {
        SideThrow& thrown = throws_.emplace_back(SideThrow{
            .chance = static_cast<float>(outcome.chance),
            .again = std::find(again.begin(), again.end(), outcome.thrown.value) != again.end()});
        for (const Move move : rules.moves(position, outcome.thrown)) {
            if (move.isPass()) {
                continue;
            }
            const Position next = rules.after(position, outcome.thrown, move);
            const int after =
                next.isOver() ? SideThrow::won : numbers_[keyOf(next.pieces(0), open)];
            thrown.sides[thrown.count++] = after;
            if (after != SideThrow::won) {
                longestMove_ = std::max(longestMove_, sides_[side].rank - sides_[after].rank);
            }
        }
    }
}

}  // namespace vimanam::train
