#include "app/wording/names.h"

#include "app/classroom/teams.h"
#include "app/lab/lab_words.h"
#include "app/model_fixture.h"
#include "app/storage/files.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

using Names = ModelTest;

TEST_F(Names, AreCountedInCharactersOfAnyScript) {
    for (const QString letter : {"a", "ಕ", "🐚"}) {
        const QString longest = letter.repeated(longestName);
        EXPECT_EQ(nameRefusal(longest), "");
        EXPECT_EQ(shownName(longest.toStdString()), longest);
        EXPECT_EQ(nameRefusal(longest + letter),
                  "That is too long. A name can have up to 100 letters.");
        EXPECT_EQ(shownName((longest + letter).toStdString()),
                  letter.repeated(longestName - 1) + "…");
    }
}

TEST_F(Names, OfATeamAreRefusedPastEitherLimit) {
    const QString most = QString("Meena\n").repeated(mostMembers);
    EXPECT_EQ(membersRefusal(most), "");
    EXPECT_TRUE(membersRefusal(most + "Arun").contains("up to 200 members"));
    EXPECT_TRUE(membersRefusal(QString("Meena ").repeated(20)).contains("Put commas"));
}

TEST_F(Names, ThatWereStoredPastTheLimitsAreKeptWholeAndShownShort) {
    GameChoice choice = standardChoice();
    SeatSetup& team = choice.setup.seats[0];
    team.name = std::string(30'000, 'a');
    team.members.assign(1000, std::string(150, 'b'));
    const QString path = home.filePath("long.vimanam");
    ASSERT_FALSE(saveRecord(path, Match(choice.setup)));
    model->resume(path);
    EXPECT_LT(throwerName(match(), 0).size(), 2 * longestName + 4);
    act(controller(), 2);
    EXPECT_TRUE(loadRecord(path).setup().seats[0] == team);
    EXPECT_EQ(seatName(match().setup().seats, 0).size(), longestName);
    EXPECT_EQ(membersRefusal(membersText(team.members)), "");

    ShellClass shellClass{.name = team.name};
    shellClass.groups.push_back({.name = team.name});
    EXPECT_EQ(classTitle(shellClass).size(), longestName);
    EXPECT_EQ(groupTitle(shellClass, 0).size(), longestName);
}

}  // namespace
}  // namespace vimanam
