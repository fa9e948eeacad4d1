#include <QAbstractButton>

#include "gui/play/summary_dialog.h"
#include "gui/widgets/choice_list.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class WholeGame : public WindowTest {
protected:
    /// `move` gets a random one of the moves on offer, with its number, and must play just that.
    void playToTheEnd(const std::function<void()>& toss,
                      const std::function<void(Move, int)>& move) {
        Random random(7);
        for (settle(); controller().phase() != Phase::Over; settle()) {
            expectSceneEqualsModel();
            ASSERT_THAT(textOf("headline"), HasSubstr("Player"));
            const int index = match().cursor();
            if (controller().phase() == Phase::AwaitingThrow) {
                toss();
                ASSERT_GT(match().cursor(), index) << positionNow();
                continue;
            }
            const MoveList moves = match().moves();
            const int wanted = random.below(moves.size());
            move(moves[wanted], wanted + 1);
            ASSERT_GT(match().cursor(), index) << positionNow();
            ASSERT_TRUE(match().action(index) == Action(moves[wanted])) << positionNow();
        }
        expectSceneEqualsModel();
        ASSERT_NE(qobject_cast<SummaryDialog*>(navigator().dialogs().top()), nullptr);
        EXPECT_THAT(textOf("title"), HasSubstr("win"));
    }

    void clickChoice(int number) {
        click(gamePage().panel().choices().findChildren<ChoiceButton*>().at(number - 1));
    }

    void playByClickingPieces() {
        playToTheEnd([this] { click("primary"); },
                     [this](Move move, int number) {
                         const Seat mover = match().state().position.mover();
                         if (move.isPass()) {
                             clickChoice(number);
                         } else if (match().state().pending == Throw{0}) {
                             clickBoard(pointOfStep(mover, move.to().step()));
                         } else {
                             clickBoard(pointOf({mover, move.piece()}));
                         }
                     });
    }
};

TEST_F(WholeGame, VimanamByClickingCoinsHotSeat) {
    launch("--rules quick --players human,human --seed 1");
    playByClickingPieces();
}

TEST_F(WholeGame, ClassicByKeyboardAgainstTheComputerFromTheStartScreen) {
    launch("--rules classic --seed 2");
    press(Qt::Key_Tab);
    press(Qt::Key_Tab);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    ASSERT_EQ(match().setup().seats[1].player, Player::Casual);
    playToTheEnd([this] { press(Qt::Key_Space); },
                 [this](Move, int number) { press(Qt::Key_0 + number); });

    press(Qt::Key_Space);
    press(Qt::Key_Return);
    ASSERT_TRUE(match().state().isOver()) << "a stray key must not skip the summary";
    press(Qt::Key_Return);
    EXPECT_EQ(match().stateAt(0).position.mover(), 1) << "the other side starts a rematch";
}

TEST_F(WholeGame, AmdavadForFourByClicking) {
    launch("--rules amdavad --players human,beginner,human,casual --seed 3");
    playByClickingPieces();
}

TEST_F(WholeGame, CoilForThreeByClicking) {
    launch("--rules coil-short --players human,human,beginner --seed 4");
    playByClickingPieces();
}

TEST_F(WholeGame, CoilByArrowsAndEnter) {
    launch("--rules coil --set length=20 --players human,human --seed 5");
    playToTheEnd([this] { press(Qt::Key_Return); },
                 [this](Move, int number) {
                     for (int step = 0; step < number; ++step) {
                         press(Qt::Key_Down);
                     }
                     press(Qt::Key_Return);
                 });
}

TEST_F(WholeGame, VimanamByTheMatAndTheButtons) {
    launch("--rules quick --set dice=sticks --players human,beginner --seed 6");
    playToTheEnd([this] { click("mat"); }, [this](Move, int number) { clickChoice(number); });
}

}  // namespace
}  // namespace vimanam
