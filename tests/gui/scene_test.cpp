#include <gmock/gmock.h>

#include <numeric>

#include "core/notation.h"
#include "games/catalogue.h"
#include "gui/board/dice_painter.h"
#include "gui/board/move_badges.h"
#include "gui/board/piece_layout.h"
#include "gui/board/timeline.h"
#include "gui/board/viewport.h"

namespace vimanam {
namespace {

/// Calls `visit` after each action of a random game of every preset, with the most seats.
void forEachActionOfEveryPreset(const std::function<void(const Match&)>& visit) {
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            RuleSet rules(catalogue(), preset.name);
            rules.setSeats(rules.has("seats") ? game.houseRules.front().highest : 2);
            Match match(Setup(rules, 11));
            for (Random random(12); !match.state().isOver(); visit(match)) {
                const MoveList moves = match.moves();
                match.play(moves.empty() ? Action(Toss{match.nextThrow()})
                                         : Action(moves[random.below(moves.size())]));
            }
        }
    }
}

TEST(Timeline, EndsOnThePositionAfterAndCountsEverySquare) {
    forEachActionOfEveryPreset([](const Match& match) {
        const int index = match.cursor() - 1;
        const State& before = match.stateAt(index);
        const Timeline timeline(
            match.rules(), {{}, before, match.action(index), match.eventsOf(index), match.state()},
            restingFrame(match, index));
        const Frame end = timeline.at(timeline.duration());
        const Frame expected = restingFrame(match, match.cursor());
        for (Seat seat = 0; seat < end.position.seats(); ++seat) {
            const std::span<const Place> pieces = end.position.pieces(seat);
            ASSERT_TRUE(std::is_permutation(pieces.begin(), pieces.end(),
                                            expected.position.pieces(seat).begin()));
        }
        ASSERT_TRUE(end.gates == expected.gates && end.sun == expected.sun &&
                    end.dice == expected.dice);

        const Move* const move = std::get_if<Move>(&match.action(index));
        if (move != nullptr && move->from().isOnRoute() && move->to().isOnRoute() &&
            before.pending != Throw{0}) {
            int counted = 0;
            for (const Timeline::Beat& beat : timeline.beats()) {
                counted = std::max(counted, beat.frame.flight.value_or(Flight{}).count);
            }
            ASSERT_EQ(Throw{counted}, before.pending);
        }
    });
}

TEST(PieceLayout, CountsEveryPieceAndNoStackHidesAnother) {
    forEachActionOfEveryPreset([](const Match& match) {
        const Position& position = match.state().position;
        if (match.cursor() % 8 != 0) {
            return;
        }
        const std::vector<Stack> stacks = layOut(match.rules(), position);
        int pieces = 0;
        for (std::size_t one = 0; one < stacks.size(); ++one) {
            pieces += stacks[one].count;
            for (std::size_t other = 0; other < one; ++other) {
                const double apart = std::hypot(stacks[one].centre.x - stacks[other].centre.x,
                                                stacks[one].centre.y - stacks[other].centre.y);
                ASSERT_GT(apart, 0.3 * (stacks[one].size + stacks[other].size))
                    << positionText(match.rules(), position);
            }
        }
        ASSERT_EQ(pieces, position.seats() * position.piecesPerSeat());
    });
}

TEST(MoveBadges, NeverCoverEachOther) {
    const Theme theme = Theme::named(ThemeName::Projector);
    const Sprites sprites;
    forEachActionOfEveryPreset([&](const Match& match) {
        const MoveList moves = match.moves();
        const Scene scene{match.rules(),
                          allColours,
                          theme,
                          sprites,
                          Viewport(match.rules().board(), {0, 0, 600, 600}),
                          20};
        const std::vector<MoveBadge> badges =
            moveBadges(scene, match.state().position, std::vector(moves.begin(), moves.end()));
        ASSERT_EQ(badges.empty(), moves.empty() || moves.isOnlyPass());
        for (std::size_t one = 0; one < badges.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                ASSERT_FALSE(badges[one].box.intersects(badges[other].box))
                    << positionText(match.rules(), match.state().position);
            }
        }
    });
}

TEST(DicePainter, TheFacesShowTheThrow) {
    for (const DiceKind kind :
         {DiceKind::Cowries, DiceKind::Cubes, DiceKind::Sticks, DiceKind::Pyramids}) {
        const Dice dice(kind, kind == DiceKind::Sticks ? 2 : 6,
                        kind == DiceKind::Pyramids ? 0 : 12);
        const Sprites sprites;
        for (const Outcome& outcome : dice.outcomes()) {
            int marks = 0;
            for (const int face : settledFaces(dice, {outcome.thrown, 0, outcome.marks})) {
                marks += kind == DiceKind::Cubes ? face % 2 : face;
                EXPECT_TRUE(sprites.has(dieSprite(kind, face)));
            }
            EXPECT_EQ(marks, outcome.marks);
        }
    }
}

TEST(Viewport, TheBoardLiesWhicheverWayMakesItLargest) {
    const auto rules = RuleSet(catalogue(), "classic").build();
    const Viewport wide(rules->board(), {0, 0, 1500, 1000});
    const Viewport tall(rules->board(), {0, 0, 1000, 1500});
    EXPECT_TRUE(wide.isTurned());
    EXPECT_FALSE(tall.isTurned());
    EXPECT_DOUBLE_EQ(wide.unit(), tall.unit());
    EXPECT_GT(wide.field().height(), 850);
}

}  // namespace
}  // namespace vimanam
