#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

#include "core/record.h"
#include "gui/board/throw_strip.h"
#include "gui/help/pictures.h"
#include "gui/learn/lesson_page.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::HasSubstr;

class Learning : public WindowTest {
protected:
    [[nodiscard]] const Tutor& tutor() const { return window->findChild<LessonPage*>()->tutor(); }

    void goOnUntil(const std::function<bool()>& there) const {
        while (!there()) {
            press(Qt::Key_Space);
            waitUntil([this] { return tutor().isWaiting(); });
        }
    }

    /// All the words on the top dialog.
    [[nodiscard]] std::string page() const {
        QStringList words;
        for (const QLabel* const label : navigator().dialogs().top()->findChildren<QLabel*>()) {
            words << label->text();
        }
        return words.join('\n').toStdString();
    }
};

TEST_F(Learning, ANewcomerGoesFromTheStartScreenToAQuickGameWithTheSpaceBar) {
    launch();
    press(Qt::Key_Space);
    EXPECT_THAT(textOf("scripted"), HasSubstr("scripted"));
    goOnUntil([this] { return tutor().isAtEnd(); });
    EXPECT_TRUE(QDir(model->folders().data).isEmpty());
    press(Qt::Key_Space);
    ASSERT_TRUE(navigator().isPlaying());
    EXPECT_EQ(match().setup().rules.preset().name, "quick");
    EXPECT_EQ(match().setup().seats[1].player, Player::Beginner);
    EXPECT_TRUE(gamePage().findChild<ThrowStrip*>()->isVisible());

    EXPECT_TRUE(model->preferences().coached.contains(0));
    controller().resign(0);
    EXPECT_TRUE(model->preferences().coached.empty());
}

TEST_F(Learning, AWrongChoiceInALessonIsExplainedAndNotPlayed) {
    launch();
    click("learn");
    goOnUntil([this] { return tutor().step().kind == LessonStep::Kind::Choose; });
    const BoardView* const view = find<BoardView>("board");
    EXPECT_EQ(view->guides().moves.size(), 2U);
    EXPECT_EQ(view->guides().highlighted, std::nullopt);
    press(Qt::Key_2);
    EXPECT_THAT(textOf("words"), HasSubstr("Move 1 brings a new coin in, and move 2 does not."));
    EXPECT_EQ(view->guides().highlighted, 0);
    press(Qt::Key_1);
    waitUntil([this] { return tutor().isWaiting(); });
    EXPECT_THAT(textOf("words"), HasSubstr("Yes, bring coins in."));
}

TEST_F(Learning, ALessonLeavesTheGameInHandAsItWas) {
    launch("--players human,human --rules amdavad --seed 3");
    settle();
    press(Qt::Key_Space);
    settle();
    const std::string before = recordText(match());
    window->features().learn.teach(match().setup().rules.game());
    goOnUntil([this] { return tutor().chapterIndex() == 1; });
    press(Qt::Key_Escape);
    click("resume");
    EXPECT_TRUE(navigator().isPlaying());
    EXPECT_EQ(recordText(match()), before);
    EXPECT_EQ(model->store().list().size(), 1U);
}

TEST_F(Learning, ALessonTakesOnlyItsOwnMoveFromTheBoard) {
    launch();
    click("learn");
    goOnUntil([this] { return tutor().step().words.contains("Bring a coin in"); });
    auto* const view = find<BoardView>("board");
    emit view->clicked({.piece = Piece{1, 0}});
    EXPECT_THAT(textOf("directions"), HasSubstr("In this lesson"));
    emit view->dropped({1, 0}, {.square = view->scene().board().routes[0].squareAt(0)});
    EXPECT_TRUE(tutor().wantedMove());
    emit view->clicked({.piece = Piece{0, 0}});
    waitUntil([this] { return tutor().isWaiting(); });
    EXPECT_EQ(view->frame().position.at({0, 2}), Place::onStep(0));
}

TEST_F(Learning, PractiseHidesTheAnswerUntilAMoveIsPicked) {
    launch();
    click("practise");
    const BoardView* const view = find<BoardView>("board");
    waitUntil([view] { return !view->guides().moves.empty(); });
    EXPECT_EQ(view->guides().highlighted, std::nullopt);
    press(Qt::Key_Space);
    EXPECT_EQ(textOf("progress"), "Position 1 of 5");
    press(Qt::Key_1);
    EXPECT_NE(view->guides().highlighted, std::nullopt);
    EXPECT_THAT(textOf("note"), HasSubstr("cuts a coin"));
    press(Qt::Key_Space);
    EXPECT_EQ(textOf("progress"), "Position 2 of 5");
    press(Qt::Key_Escape);
    EXPECT_TRUE(navigator().isAtStart());
    EXPECT_TRUE(model->store().list().empty());
}

TEST_F(Learning, HowToPlayGivesTheRulesInForceAndScrollsByKey) {
    launchAt("quick dice=sticks", "home,home,home/home,home,home 1", -1);
    press(Qt::Key_F1);
    EXPECT_THAT(page(), HasSubstr("two stick dice"));
    EXPECT_THAT(page(), HasSubstr("4 in 16"));
    const QScrollBar* const bar = find<QScrollArea>("scroll")->verticalScrollBar();
    waitUntil([bar] { return bar->maximum() > 0; });
    EXPECT_FALSE(find<QScrollArea>("scroll")->widget()->grab().isNull());
    press(Qt::Key_End);
    EXPECT_EQ(bar->value(), bar->maximum());
    press(Qt::Key_F1);
    press(Qt::Key_Escape);
    EXPECT_TRUE(navigator().isPlaying());
}

TEST_F(Learning, ThePageOfKeysHasEveryShortcutAndNoneIsUsedTwice) {
    launch();
    choose("keys");
    QStringList seen;
    for (const QAction* const action : window->actions()) {
        for (const QKeySequence& key : action->shortcuts()) {
            seen << key.toString(QKeySequence::NativeText);
            EXPECT_THAT(page(), HasSubstr(seen.back().toStdString()));
        }
    }
    EXPECT_GT(seen.size(), 20);
    EXPECT_EQ(seen.removeDuplicates(), 0);
}

TEST_F(Learning, HelpShowsTheFilesOfTheSourceTree) {
    launch();
    choose("about");
    EXPECT_THAT(page(), HasSubstr("Permission is hereby granted"));
    choose("teaching");
    EXPECT_THAT(page(), HasSubstr("Minutes 3 to 6: The four rules"));
    choose("heritage");
    EXPECT_THAT(page(), HasSubstr("kreedaakaushalya"));
}

TEST_F(Learning, PreferencesApplyAtOnceAndAreKept) {
    launch();
    const int usual = QApplication::font().pixelSize();
    choose("preferences");
    find<QAbstractButton>("largerText")->click();
    EXPECT_GT(QApplication::font().pixelSize(), usual);
    find<QAbstractButton>("reducedMotion")->click();
    launch();
    EXPECT_TRUE(model->preferences().largerText);
    EXPECT_TRUE(model->preferences().reducedMotion);
}

TEST_F(Learning, ListsInPreferencesAreStyledLikeTheOthers) {
    launch();
    const auto rowHeight = [this](const char* dialog, const char* list) {
        choose(dialog);
        return find<QComboBox>(list)->view()->sizeHintForRow(0);
    };
    const int usual = rowHeight("newGame", "first");
    press(Qt::Key_Escape);
    EXPECT_EQ(rowHeight("preferences", "speedMenu"), usual);
}

TEST_F(Learning, ThreeLossesBringAnOfferOfAnEasierLevel) {
    launch("--players human,casual --rules quick");
    for (int game = 0; game < 3; ++game) {
        EXPECT_EQ(window->findChild<QWidget*>("playLevel"), nullptr);
        model->start({match().setup()});
        settle();
        controller().resign(0);
        settle();
    }
    EXPECT_THAT(page(), HasSubstr("Casual keeps winning"));
    choose("results");
    EXPECT_THAT(page(), HasSubstr("Casual\n0\n3"));
    click("playLevel");
    EXPECT_TRUE(navigator().isPlaying());
    EXPECT_EQ(match().setup().seats[1].player, Player::Beginner);
}

TEST_F(Learning, HelpsPicturesFollowAChangeOfTheme) {
    launch("--rules classic");
    const auto firstPicture = [this] { return window->findChild<Picture*>()->grab().toImage(); };
    choose("howToPlay");
    const QImage cloth = firstPicture();
    model->settings().change([](Preferences& now) { now.theme = ThemeName::Dark; });
    EXPECT_NE(firstPicture().pixel(cloth.rect().center() / 2),
              cloth.pixel(cloth.rect().center() / 2));
}

}  // namespace
}  // namespace vimanam
