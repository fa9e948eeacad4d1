#include "train/solver.h"

#include <algorithm>
#include <cstring>
#include <sstream>

namespace vimanam::train {
namespace {

/// A smaller tile is not worth waking a thread for.
constexpr int leastSharedTile = 10'000;

/// The sides, with their gates opened, that may be party to a truce.
std::vector<bool> sidesAfterTruces(const SideTable& sides) {
    std::vector<bool> found(sides.size());
    const Range ranks = sides.shutRanks();
    // A truce comes no later for a side that is further on, so the furthest will do as the other.
    const int furthest = sides.sidesIn(ranks.first).first;
    for (int side = furthest; side < sides.size(); ++side) {
        found[sides[side].opened] = sides.isTruceDue(side, furthest);
    }
    return found;
}

}  // namespace

Solver::Solver(const Rules& rules)
    : sides_(rules),
      format_(rules, sides_),
      afterCuts_(
          sides_, [this](int side) { return sides_[side].gateOpen; },
          [this](int side) { return sides_[side].coins[0] == Place::home().code(); }),
      occupants_(sides_.rankCount(), std::vector<std::vector<Occupant>>(Place::off().code() + 1)),
      tiles_(static_cast<std::size_t>(sides_.rankCount()) * sides_.rankCount()),
      wins_(Tile::padded(sides_.size()), 1) {
    for (int side = 0; side < sides_.size(); ++side) {
        const int rank = sides_[side].rank;
        for (int coin = 0; coin < rules.traits().piecesPerSeat; ++coin) {
            occupants_[rank][sides_[side].coins[coin]].push_back(
                {side - sides_.sidesIn(rank).first,
                 afterCuts_.columnOf(sides_.afterCut(side, coin))});
        }
    }
}

void Solver::sweep() {
    residual_ = sweepLayer(sides_.openRanks(), sides_.openRanks(), nullptr);
    ++sweeps_;
}

void Solver::writeTable(std::ostream& out) {
    while (!isSettled()) {
        sweep();
    }
    const std::vector<bool> truces = sidesAfterTruces(sides_);
    const auto mayFollowATruce = [&truces](int side) { return truces[side]; };
    afterTruces_.emplace(sides_, mayFollowATruce, mayFollowATruce);
    out << format_.heading();
    residual_ = sweepLayer(sides_.openRanks(), sides_.openRanks(), &out);
    ++sweeps_;
    // A side that cuts with its gate shut leaves these layers, so one sweep of each is exact.
    sweepLayer(sides_.openRanks(), sides_.shutRanks(), &out);
    sweepLayer(sides_.shutRanks(), sides_.shutRanks(), &out);
    afterTruces_.reset();
}

std::unique_ptr<std::istream> Solver::tableInMemory() {
    auto table = std::make_unique<std::stringstream>(std::string(format_.bytes(), '\0'));
    writeTable(*table);
    return table;
}

float Solver::sweepLayer(Range ownRanks, Range otherRanks, std::ostream* out) {
    float change = 0;
    for (int own = ownRanks.first; own < ownRanks.end; ++own) {
        const int end = ownRanks == otherRanks ? own + 1 : otherRanks.end;
        for (int other = otherRanks.first; other < end; ++other) {
            const std::array ranks{own, other};
            const int halves = own == other ? 1 : 2;
            const bool shared =
                halves == 2 &&
                sides_.sidesIn(own).size() * sides_.sidesIn(other).size() >= leastSharedTile;
            const auto forEachHalf = [&](const std::function<void(int)>& work) {
                if (shared) {
                    partner_.share(work);
                }
                for (int half = 0; half < halves && !shared; ++half) {
                    work(half);
                }
            };
            forEachHalf([&](int half) { weighMoves(ranks[half], ranks[1 - half]); });
            forEachHalf([&](int half) {
                Tile::settle(*tileOf(own, other), *tileOf(other, own), half, halves);
            });
            for (int half = 0; half < halves; ++half) {
                Tile& tile = *tileOf(ranks[half], ranks[1 - half]);
                change = std::max(change, afterCuts_.update(ranks[half], ranks[1 - half], tile));
                if (out != nullptr) {
                    afterTruces_->update(ranks[half], ranks[1 - half], tile);
                    write(ranks[half], ranks[1 - half], *out);
                }
            }
        }
    }
    for (std::optional<Tile>& tile : tiles_) {
        tile.reset();
    }
    return change;
}

void Solver::weighMoves(int ownRank, int otherRank) {
    // Marking waits until a tile is first needed, when the chances after its cuts are freshest.
    if (ownRank != sides_.openRanks().first && ownRank != sides_.shutRanks().first) {
        markArrivals(ownRank - 1, otherRank);
    }
    const Range own = sides_.sidesIn(ownRank);
    Tile& tile = tileOf(ownRank, otherRank).emplace(own.size(), sides_.sidesIn(otherRank).size());
    const auto rowAfter = [&](int side, bool again) -> const float* {
        if (side == SideThrow::won) {
            return wins_.data();
        }
        const int rank = sides_[side].rank;
        const int row = side - sides_.sidesIn(rank).first;
        Tile& later = *tileOf(rank, otherRank);
        return again ? later.throwing(row) : later.waiting(row);
    };
    std::vector<Tile::Choice> choices;
    for (int side = own.first; side < own.end; ++side) {
        choices.clear();
        for (const SideThrow& thrown : sides_.throwsOf(side)) {
            Tile::Choice& choice = choices.emplace_back(Tile::Choice{thrown.chance, thrown.again});
            for (int move = 0; move < mostSolvedCoins; ++move) {
                choice.rows[move] = move < thrown.count ? rowAfter(thrown.sides[move], thrown.again)
                                                        : choice.rows[0];
            }
        }
        tile.weighMoves(side - own.first, choices);
    }
    if (const int spent = ownRank - sides_.longestMove(); spent >= 0) {
        tileOf(spent, otherRank).reset();
    }
}

/// A pair that is due a truce, or that shares a square which it may not, is never played from. So
/// its entries are free to hold what a move that arrives there comes to, and weighing a move needs
/// no special cases.
void Solver::markArrivals(int ownRank, int otherRank) {
    Tile& tile = *tileOf(ownRank, otherRank);
    const Range own = sides_.sidesIn(ownRank);
    const Range others = sides_.sidesIn(otherRank);
    const bool bothShut = !sides_[own.first].gateOpen && !sides_[others.first].gateOpen;
    for (int side = own.first; side < own.end; ++side) {
        float* const throwing = tile.throwing(side - own.first);
        float* const waiting = tile.waiting(side - own.first);
        const int opened = sides_[side].opened;
        for (int other = others.first; bothShut && other < others.end; ++other) {
            if (sides_.isTruceDue(side, other)) {
                throwing[other - others.first] = afterTruces_->at(opened, sides_[other].opened);
                waiting[other - others.first] = 1 - afterTruces_->at(sides_[other].opened, opened);
            }
        }
        const float* const afterCuts = afterCuts_.rowOf(opened);
        for (const std::uint8_t place : sides_[side].coins) {
            for (const Occupant& prey : occupants_[otherRank][sides_.preyAt(place)]) {
                throwing[prey.column] = waiting[prey.column] = afterCuts[prey.afterCut];
            }
            for (const Occupant& blocker : occupants_[otherRank][sides_.blockerAt(place)]) {
                throwing[blocker.column] = waiting[blocker.column] = Tile::barred;
            }
        }
    }
}

void Solver::write(int ownRank, int otherRank, std::ostream& out) {
    Tile& tile = *tileOf(ownRank, otherRank);
    const Range own = sides_.sidesIn(ownRank);
    const Range others = sides_.sidesIn(otherRank);
    const int entryBytes = format_.entryBytes();
    const float certainty = format_.certainty();
    std::string bytes(static_cast<std::size_t>(own.size()) * others.size() * entryBytes, '\0');
    char* next = bytes.data();
    for (int row = 0; row < own.size(); ++row) {
        for (const float chance : std::span(tile.throwing(row), others.size())) {
            const float scaled = std::clamp(chance, 0.0F, 1.0F) * certainty;
            // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is slow.
            const auto entry = static_cast<unsigned>(scaled + 0.5F);
            next[entryBytes - 1] = static_cast<char>(entry >> 16U);
            next[0] = static_cast<char>(entry);
            next[1] = static_cast<char>(entry >> 8U);
            next += entryBytes;
        }
    }
    out.seekp(format_.offsetOf(own.first, others.first));
    out.write(bytes.data(), std::ssize(bytes));
}

std::string Solver::progress() const {
    std::string bytes = format_.heading();
    const auto append = [&bytes](auto numbers) {
        bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
    };
    append(std::span(&sweeps_, 1));
    append(std::span(&residual_, 1));
    append(afterCuts_.all());
    return bytes;
}

void Solver::resume(std::string_view progress) {
    const std::string& heading = format_.heading();
    if (!progress.starts_with(heading) || progress.size() != heading.size() + sizeof(sweeps_) +
                                                                 sizeof(residual_) +
                                                                 afterCuts_.all().size_bytes()) {
        throw InputError(
            translate("Commands", "The saved progress is not whole, or is for other rules."));
    }
    progress.remove_prefix(heading.size());
    const auto take = [&progress](auto numbers) {
        progress.copy(reinterpret_cast<char*>(numbers.data()), numbers.size_bytes());
        progress.remove_prefix(numbers.size_bytes());
    };
    take(std::span(&sweeps_, 1));
    take(std::span(&residual_, 1));
    take(afterCuts_.all());
}

}  // namespace vimanam::train
