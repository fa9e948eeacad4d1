#include "app/learn/practice.h"

#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

class Practising : public ModelTest {
protected:
    [[nodiscard]] PracticeFile file() const { return PracticeFile(home.path()); }

    /// As after a fresh start of the program.
    [[nodiscard]] std::unique_ptr<Practice> opened() const {
        const std::string text = readTextFile(VIMANAM_TESTS_DIR "/../assets/puzzles/quick.txt", 1);
        auto practice = std::make_unique<Practice>(parsePuzzles(catalogue(), text), model->store(),
                                                   file(), model->saver());
        practice->beginOwnMistakes();
        while (practice->stage() == Practice::Stage::Searching) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return practice;
    }

    static State asked(const Practice& practice) { return practice.controller().match().state(); }

    static void reply(Practice& practice, bool rightly) {
        const State state = asked(practice);
        const std::vector<Advice> ranking =
            advise(practice.controller().match().rules(), state.position, *state.pending);
        practice.answer((rightly ? ranking.front() : ranking.back()).move);
        EXPECT_EQ(practice.verdict()->isSolved(), rightly);
        practice.next();
    }
};

TEST_F(Practising, AMissComesBackInTheRoundAndFirstInTheNext) {
    const std::unique_ptr<Practice> practice = opened();
    EXPECT_TRUE(practice->foundNoMistakes());
    const State solved = asked(*practice);
    reply(*practice, true);
    const State missed = asked(*practice);
    for (const bool rightly : {false, true, true, true}) {
        reply(*practice, rightly);
    }
    EXPECT_TRUE(practice->isSecondTry());
    EXPECT_TRUE(asked(*practice) == missed);
    reply(*practice, true);
    EXPECT_EQ(practice->stage(), Practice::Stage::Finished);
    EXPECT_EQ(practice->solvedAtOnce(), 4);

    const std::unique_ptr<Practice> later = opened();
    EXPECT_TRUE(asked(*later) == missed);
    reply(*later, true);
    EXPECT_FALSE(asked(*later) == solved);
}

TEST_F(Practising, AMistakeFromAStoredGameIsSetUntilItIsSolved) {
    Match game = parseExercise(catalogue(), "quick | home,home,21/home,home,0 1 5").match();
    const State before = game.state();
    game.play(game.moves()[1]);
    model->playFrom(game);
    for (const bool rightly : {false, true}) {
        const std::unique_ptr<Practice> practice = opened();
        EXPECT_EQ(practice->source(), Practice::Source::OwnMistakes);
        EXPECT_EQ(practice->length(), 1);
        EXPECT_TRUE(asked(*practice) == before);
        reply(*practice, rightly);
    }
    EXPECT_TRUE(opened()->foundNoMistakes());
}

TEST_F(Practising, ADamagedOrNewerFileIsNamedAndKept) {
    for (const char* const text : {"vimanam practice 2\n", "vimanam practice 1\nwon: x\n"}) {
        ASSERT_FALSE(writeAtomically(file().path(), text));
        const std::unique_ptr<Practice> practice = opened();
        EXPECT_TRUE(practice->damage().contains("practice.txt"));
        reply(*practice, true);
        EXPECT_EQ(readTextFile(nativePath(file().path()), 1), text);
    }
}

TEST(PracticeFile, VersionOneReadsAndWritesBackTheSameEvenAfterAnEditor) {
    const std::string text = readTextFile(VIMANAM_TESTS_DIR "/fixtures/practice/version-1.txt", 1);
    const Attempts attempts = parseAttempts(text);
    ASSERT_EQ(attempts.size(), 2U);
    EXPECT_FALSE(attempts[0].solved);
    EXPECT_EQ(parseExercise(catalogue(), attempts[0].exercise).text(), attempts[0].exercise);
    EXPECT_EQ(attemptsText(attempts), text);
    const QByteArray edited = QByteArray::fromStdString(text).toUpper().replace("\n", " \r\n\r\n");
    EXPECT_TRUE(parseAttempts(edited.toStdString()) == attempts);
}

}  // namespace
}  // namespace vimanam
