#include <gmock/gmock.h>

#include <QColorSpace>
#include <QColorTransform>
#include <QPainter>

#include <cmath>
#include <numeric>

#include "core/notation.h"
#include "games/catalogue.h"
#include "gui/board/dice_painter.h"
#include "gui/board/ground_painter.h"
#include "gui/board/move_badges.h"
#include "gui/board/piece_layout.h"
#include "gui/board/timeline.h"
#include "gui/board/viewport.h"
#include "support/playing.h"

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

TEST(PieceLayout, FinishedAmdavadTokensNeedNoCount) {
    const auto rules = support::ruleSetOf("amdavad seats=4").build();
    const Position position =
        parsePosition(*rules, "1,off,off,off+/1,off,off,off+/1,off,off,off+/off,off,off,off+ -");
    EXPECT_EQ(layOut(*rules, position).size(), 16U);
}

TEST(PieceLayout, LionsLeaveTheSerpentsHeadInSight) {
    for (int seats = 2; seats <= maxSeats; ++seats) {
        const auto rules = support::ruleSetOf("coil-race seats=" + std::to_string(seats)).build();
        const Square& head = rules->board().squares.back();
        for (const Stack& stack : layOut(*rules, rules->start())) {
            EXPECT_GT(std::hypot(stack.centre.x - head.centre.x - head.motifShift.x,
                                 stack.centre.y - head.centre.y - head.motifShift.y),
                      (stack.size / 2) + (head.room / 4));
        }
    }
}

/// The relative luminance of WCAG 2, plus the 0.05 that its contrast ratio adds.
double brightnessOf(const QColor& colour) {
    const QColor linear = QColorSpace(QColorSpace::SRgb)
                              .transformationToColorSpace(QColorSpace::SRgbLinear)
                              .map(colour);
    return 0.05 + (0.2126 * linear.redF()) + (0.7152 * linear.greenF()) + (0.0722 * linear.blueF());
}

TEST(Ground, BlueCoinsStandOutFromTheirSquaresInTheDarkTheme) {
    const Sprites sprites;
    const Theme theme = Theme::named(ThemeName::Dark);
    const std::array colours{Colour::Gold, Colour::Indigo};
    for (const char* const preset : {"classic", "amdavad"}) {
        const auto rules = RuleSet(catalogue(), preset).build();
        QImage image(900, 900, QImage::Format_RGB32);
        QPainter painter(&image);
        const Scene scene{*rules, colours, theme, sprites, Viewport(rules->board(), image.rect())};
        paintGround(painter, scene);
        for (const SquareId id : rules->board().routes[1].squares) {
            const Square& square = rules->board().squares[id];
            if (square.safe && !square.owner) {
                continue;  // It is red.
            }
            const Point bare{square.centre.x + 0.38, square.centre.y + 0.38};
            const double ratio = brightnessOf(seatColour(Colour::Indigo)) /
                                 brightnessOf(image.pixelColor(scene.view.map(bare).toPoint()));
            EXPECT_GT(std::max(ratio, 1 / ratio), 1.4) << preset << ' ' << id;
        }
    }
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
