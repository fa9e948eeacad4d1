#include "probability/risk.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "core/notation.h"
#include "support/playing.h"

namespace vimanam {
namespace {

/// Plays out every throw and move with no pruning or algebra, and reads captures from the
/// events. It finds the chance within `moves` moves, following at most `throws` throws.
struct BruteForce {
    const Rules& rules;
    Seat owner;
    /// Nothing for any of the owner's pieces.
    std::optional<Piece> piece;
    Place place;
    mutable std::map<std::tuple<std::string, int, int>, double> known;

    [[nodiscard]] bool isCapture(const Event& event) const {
        const bool isIt = !piece || (rules.traits().piecesAreAlike() ? event.from == place
                                                                     : event.piece == *piece);
        return event.kind == Event::Kind::Captured && event.piece.seat == owner && isIt;
    }

    [[nodiscard]] double turn(const Position& position, int throws, int moves) const {
        const std::tuple key{positionText(rules, position), throws, moves};
        if (known.contains(key)) {
            return known.at(key);
        }
        double chance = 0;
        for (const Outcome& outcome : rules.dice().outcomes()) {
            double best = 0;
            for (const Move move : rules.moves(position, outcome.thrown)) {
                Events events;
                const Position next = rules.after(position, outcome.thrown, move, &events);
                const int left = next == position ? moves : moves - 1;
                if (std::any_of(events.begin(), events.end(),
                                [this](const Event& event) { return isCapture(event); })) {
                    best = 1;
                } else if (throws > 1 && left > 0 && !next.isOver() &&
                           next.mover() == position.mover()) {
                    best = std::max(best, turn(next, throws - 1, left));
                }
            }
            chance += outcome.chance * best;
        }
        return known[key] = chance;
    }

    [[nodiscard]] double round(Position position, int throws, int moves = 1000) const {
        double escape = 1;
        for (bool first = true; !position.isOver() && (first || position.mover() != owner);
             first = false) {
            escape *= position.mover() == owner ? 1 : 1 - turn(position, throws, moves);
            position = rules.afterForfeit(position);
        }
        return 1 - escape;
    }
};

/// Every `stride`th position of seeded random games.
std::vector<Position> positionsFromPlay(const Rules& rules, std::size_t count, int stride) {
    Random random(7);
    std::vector<Position> found;
    Position position = rules.start();
    for (int step = 1; found.size() < count; ++step) {
        const Throw thrown = rules.dice().fromBits(random.next());
        const MoveList moves = rules.moves(position, thrown);
        position = rules.after(position, thrown, support::anyMove(moves, random));
        if (position.isOver()) {
            position = rules.start();
        } else if (step % stride == 0) {
            found.push_back(position);
        }
    }
    return found;
}

Risk riskIn(std::string_view ruleText, std::string_view position, Piece piece, Horizon horizon) {
    const auto rules = support::ruleSetOf(ruleText).build();
    return riskToPiece(*rules, parsePosition(*rules, position), piece, horizon);
}

TEST(Risk, NextThrowAgreesWithBruteForceInEveryGame) {
    for (const char* const name :
         {"classic", "beads", "family", "quick mouth=37", "amdavad seats=4",
          "amdavad inner=safe blocked=wait", "coil-short seats=3", "coil length=20"}) {
        const auto rules = support::ruleSetOf(name).build();
        int exposed = 0;
        for (const Position& position : positionsFromPlay(*rules, 120, 7)) {
            SCOPED_TRACE(name + (' ' + positionText(*rules, position)));
            for (Seat seat = 0; seat < position.seats(); ++seat) {
                const double side = BruteForce{*rules, seat}.round(position, 1);
                ASSERT_NEAR(riskToSide(*rules, position, seat, Horizon::NextThrow).chance.value(),
                            side, 1e-12);
                exposed += side > 0 ? 1 : 0;
                for (Piece piece{seat, 0}; side > 0 && piece.index < position.piecesPerSeat();
                     ++piece.index) {
                    ASSERT_NEAR(
                        riskToPiece(*rules, position, piece, Horizon::NextThrow).chance.value(),
                        (BruteForce{*rules, seat, piece, position.at(piece)}.round(position, 1)),
                        1e-12);
                }
            }
        }
        EXPECT_GT(exposed, 3) << name;
    }
}

/// The next-throw risk to a moved piece, from the events of every reply of every opponent.
double riskByEvents(const Rules& rules, const Position& position, Throw thrown, Move moved) {
    const auto isItsCapture = [&](const Event& event) {
        return event.kind == Event::Kind::Captured && event.piece.seat == position.mover() &&
               event.from == moved.to() &&
               (rules.traits().piecesAreAlike() || event.piece.index == moved.piece());
    };
    Position next = rules.after(position, thrown, moved);
    if (!next.isOver() && next.mover() == position.mover()) {
        next = rules.afterForfeit(next);
    }
    double spared = 1;
    for (; !moved.isPass() && !next.isOver() && next.mover() != position.mover();
         next = rules.afterForfeit(next)) {
        double chance = 0;
        for (const Outcome& outcome : rules.dice().outcomes()) {
            Events events;
            for (const Move reply : rules.moves(next, outcome.thrown)) {
                std::ignore = rules.after(next, outcome.thrown, reply, &events);
            }
            chance += std::any_of(events.begin(), events.end(), isItsCapture) ? outcome.chance : 0;
        }
        spared *= 1 - chance;
    }
    return 1 - spared;
}

TEST(Risk, OfEveryMoveIsWhatTheRepliesEventsShow) {
    for (const char* const name : {"quick", "amdavad seats=4", "coil-short seats=3"}) {
        const auto rules = support::ruleSetOf(name).build();
        for (const Position& position : positionsFromPlay(*rules, 20, 7)) {
            for (const Outcome& outcome : rules->dice().outcomes()) {
                for (const Move move : rules->moves(position, outcome.thrown)) {
                    const Risk risk =
                        riskOfMove(*rules, position, outcome.thrown, move, Horizon::NextThrow);
                    ASSERT_NEAR(riskByEvents(*rules, position, outcome.thrown, move),
                                risk.chance.value(), 1e-12)
                        << name << ' ' << positionText(*rules, position);
                }
            }
        }
    }
}

TEST(Risk, WholeTurnEqualsBruteForceWhereTurnsAreFinite) {
    for (const char* const name :
         {"amdavad", "amdavad seats=3 mouth=61 blocked=wait", "coil-short"}) {
        const auto rules = support::ruleSetOf(name).build();
        for (const Position& position : positionsFromPlay(*rules, 14, 11)) {
            const Piece piece{position.seatAfter(position.mover()), 3};
            const Risk risk = riskToPiece(*rules, position, piece, Horizon::WholeTurn);
            EXPECT_FALSE(risk.movesCounted);
            EXPECT_NEAR(
                risk.chance.value(),
                (BruteForce{*rules, piece.seat, piece, position.at(piece)}.round(position, 1000)),
                1e-12)
                << name << ' ' << positionText(*rules, position);
        }
    }
}

TEST(Risk, WholeTurnIsTheLimitOfBruteForceWhereTurnsAreEndless) {
    for (const auto& [name, throws] :
         {std::pair{"quick coins=1", 7}, {"quick coins=2 sharing=none mouth=57", 5}}) {
        const auto rules = support::ruleSetOf(name).build();
        for (const Position& position : positionsFromPlay(*rules, 12, 5)) {
            SCOPED_TRACE(name + (' ' + positionText(*rules, position)));
            const Seat seat = position.seatAfter(position.mover());
            const Risk risk = riskToSide(*rules, position, seat, Horizon::WholeTurn);
            const double within = BruteForce{*rules, seat}.round(position, throws);
            EXPECT_FALSE(risk.movesCounted);
            EXPECT_GE(risk.chance.value(), within - 1e-12);
            // Under a quarter of these throws earn another.
            EXPECT_LE(risk.chance.value(), within + std::pow(0.25, throws));
        }
    }
}

TEST(Risk, SumsAnEndlessRunOfPasses) {
    // Behind its shut gate the hunter passes on 5, 6 and 12, and throws again: 6 ways of 64 - 8.
    const Risk risk = riskIn("quick coins=2", "home,10/25,27 2", {0, 1}, Horizon::WholeTurn);
    EXPECT_EQ(risk.chance.text(), "3/28");
    EXPECT_FALSE(risk.movesCounted);
    const Threat& threat = risk.threats.at(0);
    EXPECT_EQ(threat.ways.at(0).throws, (std::vector<Throw>{{1}}));
    EXPECT_EQ(threat.ways.at(1).throws, (std::vector<Throw>{{5}, {1}}));
    EXPECT_TRUE(threat.hasMoreWays);
}

TEST(Risk, BentShellsStayExact) {
    // With p = 0.37, a 2 or two 1s: 15 p^2 q^4 + (6 p q^5)^2.
    Fraction expected(15ULL * 37 * 37 * 63 * 63 * 63 * 63, 1'000'000'000'000);
    const Fraction one(6ULL * 37 * 63 * 63 * 63 * 63 * 63, 1'000'000'000'000);
    Fraction twice = one;
    expected += twice *= one;
    const Risk risk =
        riskIn("quick mouth=37", "14,off,off+/20,off,off+ 2", {0, 0}, Horizon::WholeTurn);
    EXPECT_EQ(risk.chance.text(), expected.text());
    ASSERT_EQ(risk.threats.at(0).ways.size(), 2U);
    EXPECT_FALSE(risk.threats.at(0).hasMoreWays);
}

TEST(Risk, TwelveCoinsGiveAnExactChanceWithinSomeMovesAndABound) {
    const auto rules = support::ruleSetOf("family").build();
    const Position position = parsePosition(*rules,
                                            "home,home,home,home,home,home,home,home,home,home,"
                                            "home,21/home,0,1,2,3,4,6,8,11,17,23,32 2");
    const Piece piece{0, 11};
    const Risk risk = riskToPiece(*rules, position, piece, Horizon::WholeTurn);
    ASSERT_GE(risk.movesCounted.value_or(0), 4);
    const BruteForce brute{*rules, 0, piece, position.at(piece)};
    EXPECT_NEAR(risk.chance.value(), brute.round(position, 1000, *risk.movesCounted), 1e-12);
    EXPECT_GT(risk.atMost, risk.chance.value());
    EXPECT_LT(risk.atMost, risk.chance.value() + 0.02);
}

TEST(Risk, AMoveIsJudgedWhereItLandsAndByWhatItLeaves) {
    const auto rules = support::ruleSetOf("quick").build();
    const Position position = parsePosition(*rules, "home,9,10/home,home,19 1");
    const Move move = parseMove(*rules, position, {5}, "9-14");
    EXPECT_EQ(riskOfMove(*rules, position, {5}, move, Horizon::NextThrow).chance.text(), "5/16");
    const Position other = parsePosition(*rules, "home,9,13/home,home,21 1");
    const Move toSafety = parseMove(*rules, other, {3}, "9-12");
    EXPECT_TRUE(riskOfMove(*rules, other, {3}, toSafety, Horizon::WholeTurn).threats.empty());
    EXPECT_EQ(riskAfterMove(*rules, other, {3}, toSafety, Horizon::NextThrow).chance.text(),
              "15/64");
}

TEST(Risk, TheSunUncoversALionOnlyWhileItStandsThere) {
    const std::string pieces = "6,home,home,home,home,home,home/20,4,home,home,home,home,home ";
    EXPECT_EQ(riskIn("coil length=20", pieces + "2:5", {0, 0}, Horizon::NextThrow).chance.text(),
              "0");
    const std::string later = "5,home,home,home,home,home,home/20,3,home,home,home,home,home ";
    EXPECT_EQ(riskIn("coil length=20", later + "1:4", {0, 0}, Horizon::NextThrow).chance.text(),
              "3/8");
}

}  // namespace
}  // namespace vimanam
