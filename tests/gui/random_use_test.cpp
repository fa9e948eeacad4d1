#include <QAction>
#include <QElapsedTimer>
#include <QThreadPool>

#include <iostream>

#include "ai/evaluator.h"
#include "games/catalogue.h"
#include "gui/random_user.h"

#ifdef __SANITIZE_ADDRESS__
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer's own, for which GCC has no header.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace vimanam {
namespace {

class RandomUse : public RandomUser, public testing::WithParamInterface<const char*> {};

TEST_P(RandomUse, NeverCrashesOrLeavesTheWindowStuck) {
    launch(GetParam());
    seed(match().setup().seed);
    for (int round = 0; round < 3; ++round) {
        roam(60);
        playOn();
    }
}

INSTANTIATE_TEST_SUITE_P(EachGame, RandomUse,
                         testing::Values("--rules quick --players human,beginner --seed 1",
                                         "--rules amdavad --players human,human,casual --seed 2",
                                         "--rules coil-short --players human,human --seed 3"));

TEST_F(RandomUser, EveryMenuChoiceCleansUpAfterItself) {
    launch("--rules quick --players human,human --seed 1");
    const auto objectsAfterATour = [this] {
        for (QAction* const action : menuActions()) {
            // Twice, so that a switch ends as it began.
            for (int time = 0; time < (action->isCheckable() ? 2 : 1); ++time) {
                action->trigger();
                tidy();
            }
            navigator().showGame();
        }
        model->start(choiceForTwo(standardChoice(), false));
        controller().throwDice();
        settle();
        tidy();
        return window->findChildren<QObject*>().size();
    };
    objectsAfterATour();  // Pages are made on first use.
    EXPECT_EQ(objectsAfterATour(), objectsAfterATour());
}

#ifdef __SANITIZE_ADDRESS__
TEST_F(RandomUser, SheetsAndDialogsGiveBackTheirMemory) {
    launch("--rules quick --players human,human --seed 1");
    // New Game times its presets in the background, which unpacks a network whenever it gets there.
    for (const Preset& preset : match().setup().rules.game().presets) {
        ASSERT_NE(evaluatorFor(*RuleSet(catalogue(), preset.name).build()), nullptr);
    }
    const auto bytesAfterVisits = [this](const char* choice) {
        for (int visit = 0; visit < 5; ++visit) {
            choose(choice);
            tidy();
            navigator().showGame();
            tidy();
        }
        QThreadPool::globalInstance()->waitForDone();
        tidy();
        return __sanitizer_get_current_allocated_bytes();
    };
    for (const char* const choice : {"newGame", "open"}) {
        const std::size_t before = bytesAfterVisits(choice);
        EXPECT_LT(bytesAfterVisits(choice), before + 10'000) << choice;
    }
}

// scripts/soak runs this.
TEST_F(RandomUser, DISABLED_SoaksWithoutGrowing) {
    launch("--players human,casual --seed 1");
    seed(qEnvironmentVariableIntValue("VIMANAM_SOAK_SEED"));
    const qint64 length = qint64{60'000} * qEnvironmentVariableIntValue("VIMANAM_SOAK_MINUTES");
    constexpr int stepsInARound = 200;
    // Caches fill and empty, so each sixth of the run is known by its lowest reading.
    std::array<double, 6> megabytes{};
    QElapsedTimer clock;
    clock.start();
    int steps = 0;
    for (int part = 0; part < std::ssize(megabytes) && !HasFailure(); ++part) {
        megabytes[part] = std::numeric_limits<double>::max();
        do {
            roam(stepsInARound);
            playOn();
            steps += stepsInARound;
            megabytes[part] =
                std::min(megabytes[part],
                         static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6);
        } while (clock.elapsed() < length * (part + 1) / std::ssize(megabytes) && !HasFailure());
        std::cerr << clock.elapsed() / 1000 << " s, " << steps << " steps, "
                  << model->store().list().size() << " games: " << megabytes[part] << " MB\n";
    }
    EXPECT_LT(megabytes.back(), megabytes[2] * 1.1);
}
#endif

}  // namespace
}  // namespace vimanam
