// What every game promises, for every number of seats and any house rules. A game that joins the
// catalogue is tested here without a change.

#include <algorithm>
#include <cstdlib>

#include "games/table.h"
#include "support/properties.h"

namespace vimanam {
namespace {

/// One throw of a random game, and what came of it.
struct Ply {
    const Rules& rules;
    Position before;
    Throw thrown;
    Move move;
    Events events;
    Position after;
};

struct Seating {
    std::string_view preset;
    int seats = 0;

    [[nodiscard]] RuleSet ruleSet() const {
        RuleSet rules(catalogue(), preset);
        rules.setSeats(seats);
        return rules;
    }
};

std::vector<Seating> everySeating() {
    std::vector<Seating> all;
    for (const Game& game : catalogue()) {
        const auto rule = std::find_if(game.houseRules.begin(), game.houseRules.end(),
                                       [](const HouseRule& each) { return each.name == "seats"; });
        const int most = rule == game.houseRules.end() ? 2 : rule->highest;
        for (int seats = 2; seats <= most; ++seats) {
            all.push_back({game.presets.back().name, seats});
        }
    }
    return all;
}

class Conformance : public testing::TestWithParam<Seating> {
protected:
    using Check = std::function<void(const Ply&)>;

    /// Plays whole games under drawn house rules, and checks every `stride`th throw and the last.
    static void inRandomGames(int games, int stride, const Check& check) {
        support::expectAlways(games, [&] {
            const auto rules = support::withDrawnHouseRules(GetParam().ruleSet()).build();
            Random random(support::drawnSeed());
            Position position = rules->start();
            for (int throws = 0; !position.isOver(); ++throws) {
                if (throws == 100'000) {
                    RC_FAIL("The game does not end: " + positionText(*rules, position));
                }
                const Throw thrown = rules->dice().fromBits(random.next());
                const Move move = support::anyMove(rules->moves(position, thrown), random);
                Ply ply{*rules, position, thrown, move};
                ply.after = position = rules->after(position, thrown, move, &ply.events);
                if (throws % stride == 0 || position.isOver()) {
                    check(ply);
                }
            }
        });
    }
};

/// Much cheaper than RC_ASSERT while it holds, and it says where in the game it failed.
void promise(bool holds, const Ply& ply, const char* what) {
    if (!holds) {
        RC_FAIL(std::string("Not so: ") + what + ". " + positionText(ply.rules, ply.before) + ' ' +
                std::to_string(ply.thrown.value) + ' ' + moveText(ply.rules, ply.move));
    }
}

TEST_P(Conformance, GamesEndWithAWinner) {
    inRandomGames(60, 1'000'000, [](const Ply& ply) {
        const std::vector<Score> scores = ply.rules.standings(ply.after).seats;
        const auto winners =
            std::count_if(scores.begin(), scores.end(), [](const Score& each) { return each.won; });
        promise((winners > 0) == ply.after.isOver(), ply, "someone has won just when it is over");
        promise(winners <= 1 || ply.rules.traits().hasSun, ply, "a race has one winner");
    });
}

TEST_P(Conformance, ReachedPositionsHaveNoFlawAndAreSettled) {
    inRandomGames(10, 3, [](const Ply& ply) {
        promise(!ply.rules.flaw(ply.after), ply, "the position after has no flaw");
        promise(ply.rules.settled(ply.after) == ply.after, ply, "the position after is settled");
        promise(!ply.rules.flaw(ply.rules.afterForfeit(ply.before)), ply, "a forfeit has no flaw");
    });
}

TEST_P(Conformance, PiecesAreConserved) {
    inRandomGames(10, 1, [](const Ply& ply) {
        promise(ply.after.seats() == ply.before.seats() &&
                    ply.after.piecesPerSeat() == ply.before.piecesPerSeat(),
                ply, "the number of pieces stays");
        for (Seat seat = 0; seat < ply.before.seats(); ++seat) {
            const auto onRoute = [&](const Position& position) {
                return std::count_if(position.pieces(seat).begin(), position.pieces(seat).end(),
                                     [](Place place) { return place.isOnRoute(); });
            };
            const auto off = [&](const Position& position) {
                return std::count(position.pieces(seat).begin(), position.pieces(seat).end(),
                                  Place::off());
            };
            const bool moves = seat == ply.before.mover();
            const int left = moves && ply.move.to().isOff() ? 1 : 0;
            const int came = moves && !ply.move.isPass() && ply.move.from().isHome() ? 1 : 0;
            const auto lost =
                std::count_if(ply.events.begin(), ply.events.end(), [&](const Event& event) {
                    return event.kind == Kind::Captured && event.piece.seat == seat &&
                           !event.to.isOnRoute();
                });
            promise(off(ply.after) == off(ply.before) + left, ply, "pieces that are off stay off");
            promise(onRoute(ply.after) == onRoute(ply.before) + came - left - lost, ply,
                    "the route holds those that came, less those that left or were captured");
        }
    });
}

TEST_P(Conformance, MovesAndRefusalsAgree) {
    inRandomGames(10, 3, [](const Ply& ply) {
        const MoveList moves = ply.rules.moves(ply.before, ply.thrown);
        for (int piece = 0; piece < ply.before.piecesPerSeat(); ++piece) {
            const Place from = ply.before.at({ply.before.mover(), piece});
            const bool listed = std::any_of(moves.begin(), moves.end(), [&](Move move) {
                return !move.isPass() && move.from() == from &&
                       (ply.rules.traits().piecesAreAlike() || move.piece() == piece);
            });
            promise(listed != ply.rules.whyNot(ply.before, ply.thrown, piece).has_value(), ply,
                    "a piece has either a move or a refusal");
        }
        for (const Move move : moves) {
            promise(std::count(moves.begin(), moves.end(), move) == 1, ply, "moves differ");
            promise(!move.to().isOnRoute() ||
                        !ply.rules.whyNot(ply.before, ply.thrown, move.piece(), move.to().step()),
                    ply, "a move's own target is not refused");
        }
    });
}

Position replayedEvents(const Ply& ply) {
    Position shown = ply.before;
    shown.setMover(shown.seatAfter(shown.mover()));
    for (const Event& event : ply.events) {
        if (event.kind == Kind::Moved || event.kind == Kind::Captured) {
            promise(ply.before.at(event.piece) == event.from, ply, "an event names its piece");
            shown.put(event.piece, event.to);
        } else if (event.kind == Kind::GateOpened || event.kind == Kind::GateShut) {
            shown.setGateOpen(event.piece.seat, event.kind == Kind::GateOpened);
        } else if (event.kind == Kind::AgainForThrow || event.kind == Kind::AgainForCapture) {
            shown.setMover(event.piece.seat);
        } else if (event.kind == Kind::SunMoved) {
            shown.setSun(event.to.step());
        }
    }
    for (Seat seat = 0; seat < shown.seats() && ply.rules.traits().piecesAreAlike(); ++seat) {
        std::sort(shown.pieces(seat).begin(), shown.pieces(seat).end());
    }
    shown.setRepeats(ply.after.repeats());  // No event shows these counts.
    shown.setRoundsOnStep(ply.after.roundsOnStep());
    // Nor the end, which must follow from the pieces and the sun: the rules refuse it otherwise.
    if (ply.rules.flaw(shown)) {
        shown.setOver();
    }
    return shown;
}

TEST_P(Conformance, EventsReplayToThePositionAfter) {
    inRandomGames(10, 1, [](const Ply& ply) {
        promise(replayedEvents(ply) == ply.after, ply, "the events lead to the position after");
        promise(ply.rules.after(ply.before, ply.thrown, ply.move) == ply.after, ply,
                "listening changes nothing");
    });
}

TEST_P(Conformance, APathGoesFromNeighbourToNeighbour) {
    inRandomGames(10, 1, [](const Ply& ply) {
        if (ply.move.isPass()) {
            return;
        }
        const Board& board = ply.rules.board();
        const Route& route = board.routes[ply.before.mover()];
        const std::vector<Place> path = route.path(ply.move.from(), ply.move.to());
        promise(!path.empty() && path.back() == ply.move.to(), ply, "a path ends at the target");
        Place last = ply.move.from();
        for (const Place place : path) {
            if (last.isOnRoute() && place.isOnRoute()) {
                const bool laps = route.loopsAtGate && last.step() + 1 == route.gateStep;
                promise((laps && place.step() == 0) || std::abs(place.step() - last.step()) == 1,
                        ply, "each hop is to a neighbour");
            }
            last = place;
        }
        if (ply.thrown.value > 0 && ply.move.from().isOnRoute() && ply.move.to().isOnRoute()) {
            promise(std::ssize(path) == ply.thrown.value, ply, "the hops count the throw");
        }
    });
}

TEST_P(Conformance, TextRoundTrips) {
    inRandomGames(10, 11, [](const Ply& ply) {
        const Rules& rules = ply.rules;
        promise(parsePosition(rules, positionText(rules, ply.after)) == ply.after, ply,
                "the position reads back");
        promise(parseMove(rules, ply.before, ply.thrown, moveText(rules, ply.move)) == ply.move,
                ply, "the move reads back");
    });
}

TEST_P(Conformance, ASeatThatIsShutOutStaysSo) {
    inRandomGames(30, 1, [](const Ply& ply) {
        for (Seat seat = 0; seat < ply.before.seats(); ++seat) {
            if (ply.rules.isShutOut(ply.before, seat)) {
                promise(ply.rules.isShutOut(ply.after, seat) && !ply.after.isGateOpen(seat) &&
                            !ply.rules.standings(ply.after).seats[seat].won,
                        ply, "a seat that is shut out neither opens its gate nor wins");
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(, Conformance, testing::ValuesIn(everySeating()), [](const auto& test) {
    return std::string(test.param.ruleSet().game().name) + std::to_string(test.param.seats);
});

}  // namespace
}  // namespace vimanam
