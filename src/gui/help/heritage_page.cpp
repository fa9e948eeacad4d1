#include <QCoreApplication>

#include "games/catalogue.h"
#include "gui/help/help_pages.h"
#include "gui/help/pictures.h"

namespace vimanam {
namespace {

class HeritagePage {
    Q_DECLARE_TR_FUNCTIONS(HeritagePage)

public:
    static void addStory(ReadingDialog& dialog) {
        const auto board = [](std::string_view preset) {
            return topicPicture(RuleSet(catalogue(), preset).build(), RuleTopic::Aim);
        };
        dialog.addIllustrated(
            board("classic"), tr("A race from South India"),
            {tr("Two players race six coins each, by the throw of six cowrie shells. Our classic "
                "rules are those published by Kreedaa Kaushalya, in Mysore. [1]"),
             tr("Vimanam is played much like a game called Panchi. [2] It is said to be called "
                "Kurankattam too, and to belong to a family of games from India and Sri Lanka that "
                "run along a single track. [4]"),
             tr("We do not know how old it is. The number of squares on our board is "
                "reconstructed from Panchi. [5]")});
        dialog.addIllustrated(
            spritePicture({"paisley", "peacock", "sprig"}, tr("A peacock and plants on a cloth")),
            tr("Cloth boards, and a king who loved games"),
            {tr("Some boards are made of cloth, in the colourful craft called Kalamkari. [2]"),
             tr("Krishnaraja Wodeyar III, a king of Mysore, loved board games. You can see games "
                "painted on the walls of the Jaganmohan Palace there. [3]")});
        dialog.addIllustrated(
            spritePicture({"cowrie-1", "cowrie-0", "stick-2", "stick-3"},
                          tr("Two cowrie shells and two stick dice")),
            tr("Every family has its own way"),
            {tr("One family plays with twelve coins a side and a pair of stick dice, so that "
                "everyone can join in. [2] You can try it: choose Family when you start a game.")});
        dialog.addIllustrated(
            spritePicture({"rosette", "lotus", "rosette"}, tr("Three flowers on a cloth")),
            tr("The name"),
            {tr("A vimana can be a flying chariot, a part of a temple or, today, an aircraft. [6] "
                "We do not know why the game has this name.")});
        dialog.addIllustrated(
            board("amdavad"), tr("The other two games"),
            {tr("Amdavad follows the route of the games Chowka Bhara and Thaayam. [7]"),
             tr("Kundalini’s Coil is not a traditional game. It is a modern invention, made for a "
                "fictional world.")});
    }

    static void addSources(ReadingDialog& dialog) {
        dialog.addHeading(tr("Sources that we have read"));
        dialog.addSmallPrint(
            "[1] kreedaakaushalya.blogspot.com/2008/06/how-to-play-vimanam.html\n"
            "[2] kreedaakaushalya.blogspot.com/2008/05/\n"
            "[3] kreedaakaushalya.blogspot.com/2008/08/");
        dialog.addHeading(tr("Where the other facts are said to come from"));
        dialog.addSmallPrint(
            "[4] nativepicture.com/post/racing-ahead-on-a-vimanam\n"
            "[5] ludii.games/data.php?gameId=963\n"
            "[6] en.wikipedia.org/wiki/Vimana\n"
            "[7] en.wikipedia.org/wiki/Chowka_bhara");
    }
};

}  // namespace

void writeHeritage(ReadingDialog& dialog) {
    HeritagePage::addStory(dialog);
    HeritagePage::addSources(dialog);
}

}  // namespace vimanam
