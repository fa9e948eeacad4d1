#include <QComboBox>
#include <QSpinBox>

#include "gui/window_fixture.h"

namespace vimanam {
namespace {

class CoilWindow : public WindowTest {};

TEST_F(CoilWindow, NewGameOffersTheRaceAndKeepsASlowSunsSerpentShort) {
    launch();
    click("newGame");
    click("game-coil");
    click("fold");
    auto* const length = find<QSpinBox>("length");
    auto* const sun = find<QComboBox>("sun");
    length->setValue(80);
    EXPECT_EQ(length->value(), 50);
    sun->setCurrentIndex(0);
    length->setValue(80);
    EXPECT_EQ(length->value(), 80);
    sun->setCurrentIndex(2);
    EXPECT_EQ(length->value(), 50);
    click("accept");
    EXPECT_EQ(match().setup().rules.preset().name, "coil-race");
    EXPECT_EQ(match().setup().rules.spelledOut(), "seats=2 length=50 pyramids=5 sun=slow");
}

TEST_F(CoilWindow, ExplainsTheScoreAndCountsTheTurnsOfASlowSun) {
    launchAt("coil-race", "20,1,1,1,1,1,1/20,3,3,3,3,3,home 2:6", 3);
    EXPECT_EQ(textOf("scoreNote"), "Each animal at home counts −1.");
    EXPECT_EQ(textOf("sun"), "The sun sets in 147 turns.");
}

}  // namespace
}  // namespace vimanam
