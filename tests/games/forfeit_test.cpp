#include <gmock/gmock.h>

#include "core/notation.h"
#include "core/record.h"
#include "support/playing.h"

namespace vimanam {
namespace {

std::string afterForfeiting(std::string_view ruleText, std::string_view position, int value) {
    vimanam::Setup setup(support::ruleSetOf(ruleText));
    setup.start = parsePosition(*setup.rules.build(), position);
    Match match(setup);
    match.play(Toss{{value}});
    match.play(Forfeit{});
    EXPECT_TRUE(std::holds_alternative<Forfeit>(match.action(1)));
    EXPECT_FALSE(happened(match.eventsOf(1), Event::Kind::Moved));
    EXPECT_THAT(recordText(match), testing::EndsWith(std::to_string(value) + " forfeits\n"));
    EXPECT_EQ(parseRecord(catalogue(), recordText(match)).state(), match.state());
    return positionText(match.rules(), match.state().position);
}

TEST(Forfeit, PassesTheTurnOnWithNoExtraThrow) {
    EXPECT_EQ(afterForfeiting("quick", "home,home,4/home,home,7 1", 5),
              "home,home,4/home,home,7 2");
    EXPECT_EQ(afterForfeiting("amdavad", "0,0,0,4/0,0,0,0 1:1", 8), "0,0,0,4/0,0,0,0 2");
}

TEST(Forfeit, MovesTheSunAsAnyTurnDoes) {
    const std::string pieces = "20,1,home,home,home,home,home/20,2,home,home,home,home,home ";
    EXPECT_EQ(afterForfeiting("coil length=20", pieces + "1:4", 2), pieces + "2:5");
    EXPECT_EQ(afterForfeiting("coil-short length=20", pieces + "1:4", 2), pieces + "2:4");
    EXPECT_EQ(afterForfeiting("coil-short length=20", pieces + "2:39", 0), pieces + "-:40");
}

TEST(Forfeit, NeedsAThrow) {
    Match match{vimanam::Setup(support::ruleSetOf("quick"))};
    EXPECT_THROW(match.play(Forfeit{}), InputError);
    EXPECT_EQ(match.length(), 0);
}

constexpr std::string_view teamRecord = R"(vimanam record 1
rules: quick
house rules: board=3 coins=3 dice=cowries mouth=50 sharing=any finish=any gate=corner
seat 1: human gold "Tigers"
member of seat 1: "Zoë"
member of seat 1: "Asha "Ace" #1"
seat 2: human indigo
seed: 1

1 1 home-0
1 2 forfeits
2 3 pass
1 4
)";

TEST(Team, MembersThrowInRotationAndAreRecorded) {
    const Match match = parseRecord(catalogue(), teamRecord);
    std::vector<std::string> throwers;
    for (int index = 0; index <= match.length(); ++index) {
        throwers.push_back(match.throwerAt(index));
    }
    EXPECT_THAT(throwers, testing::ElementsAre("Zoë", "Zoë", "Asha \"Ace\" #1", "Asha \"Ace\" #1",
                                               "", "", "Zoë", "Zoë"));
    EXPECT_EQ(recordText(match), teamRecord);
}

TEST(Team, AMemberNeedsASeatAndQuotationMarks) {
    const auto complaint = [](const std::string& line) {
        return support::complaintOf([&] {
            return parseRecord(
                catalogue(),
                std::string(teamRecord.substr(0, teamRecord.find("seed"))) + line + "\nseed: 1");
        });
    };
    EXPECT_EQ(complaint("member of seat 3: \"Mei\""), "line 8: These rules have only 2 seats.");
    EXPECT_EQ(complaint("member of seat 2: Mei"),
              "line 8: Put the member's name in quotation marks.");
}

}  // namespace
}  // namespace vimanam
