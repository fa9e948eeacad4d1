#include <algorithm>
#include <cmath>
#include <span>

#include "gui/sound/mixer.h"
#include "gui/sound/sound_track.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using testing::ElementsAre;

TEST(Sounds, AreShortAudibleAndFreeOfClicks) {
    for (const Sound sound : {Sound::Rattle, Sound::Tap, Sound::Cut, Sound::Gate, Sound::Win}) {
        const Samples samples = synthesise(sound);
        const auto [least, most] = std::minmax_element(samples.begin(), samples.end());
        EXPECT_GT(*most, 0.1);
        EXPECT_LT(std::max(*most, -*least), 0.7);
        EXPECT_LT(samples.size(), 2U * samplesPerSecond);
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.005);
    }
}

TEST(Sounds, AreAddedByTheMixerAndFollowedBySilence) {
    const Samples tap = synthesise(Sound::Tap);
    Mixer mixer;
    mixer.start(Sound::Tap);
    mixer.start(Sound::Tap);
    std::vector<qint16> heard(tap.size() + 10, 1);
    const auto bytes = std::ssize(std::as_bytes(std::span(heard)));
    ASSERT_EQ(mixer.read(reinterpret_cast<char*>(heard.data()), bytes), bytes);
    EXPECT_NEAR(heard[50], 2 * tap[50] * 32767, 1);
    EXPECT_EQ(heard.back(), 0);
}

class Listening : public WindowTest {
protected:
    /// Shows a move of two squares that cuts and opens the gate.
    void playACut(const std::function<void(Preferences&)>& prefer) {
        launchAt("quick", "home,home,12/home,home,22 1", 2);
        model->settings().change([&](Preferences& now) {
            now.speed = Speed::Fast;
            prefer(now);
        });
        QObject::connect(window->findChild<SoundTrack*>(), &SoundTrack::sounded, &navigator(),
                         [this](Sound sound) { heard.push_back(sound); });
        const Presenter& presenter = gamePage().presenter();
        QObject::connect(&presenter, &Presenter::frameChanged, &navigator(), [this, &presenter] {
            const double gate = presenter.frame().gates[0];
            moved = moved || presenter.frame().flight || (gate > 0 && gate < 1);
        });
        press(Qt::Key_1);
        settle();
        expectSceneEqualsModel();
    }

    std::vector<Sound> heard;
    bool moved = false;
};

TEST_F(Listening, EachBeatOfAMoveIsHeardInOrder) {
    playACut([](Preferences&) {});
    EXPECT_THAT(heard, ElementsAre(Sound::Tap, Sound::Tap, Sound::Cut, Sound::Gate));
    EXPECT_TRUE(moved);
}

TEST_F(Listening, ReducedMotionMovesNothingButIsStillHeard) {
    playACut([](Preferences& now) { now.reducedMotion = true; });
    EXPECT_THAT(heard, ElementsAre(Sound::Tap, Sound::Cut, Sound::Gate));
    EXPECT_FALSE(moved);
}

TEST_F(Listening, NothingIsHeardWhenMuted) {
    playACut([](Preferences& now) { now.muted = true; });
    EXPECT_THAT(heard, ElementsAre());
}

}  // namespace
}  // namespace vimanam
