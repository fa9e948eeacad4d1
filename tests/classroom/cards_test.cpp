#include "classroom/cards.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/files.h"
#include "support/playing.h"

namespace vimanam {
namespace {

std::vector<Card> standardCards() {
    return cardsFrom(readSpreadsheet(support::assetFile("cards/standard.csv")));
}

TEST(Cards, ReadsWhatTeachersMake) {
    const std::vector<Card> expected{{CardKind::Puzzle, "Add 2, 3 and 4.", "9", 90},
                                     {CardKind::Task, "Clap.", "", 30}};
    for (const char* const text :
         {"Kind,Text,Answer,Seconds\npuzzle,\"Add 2, 3 and 4.\",9,90\ntask,Clap.,,",
          "My cards, term 2\n\nNo.;Question;Time (s);Answer;Type\n1;Add 2, 3 and "
          "4.;1:30;9;Puzzle\n2;Clap.;30 s;;Physical task\nTotal;;120",
          "Challenge cards\nPUZZLE\tAdd 2, 3 and 4.\t9\t90.0\n\t\t\ntask\tClap.",
          "Card,Kind,Challenge,Answer,Time,Total\n1,riddle,\"Add 2, 3\nand "
          "4.\",9,0:01:30,90\n2,task,Clap.,,,"}) {
        EXPECT_EQ(cardsFrom(parseSpreadsheet(text)), expected) << text;
    }
    const Card plain{.text = "Half of -8?", .answer = "-4"};
    EXPECT_THAT(cardsFrom(parseSpreadsheet("Half of -8?,'-4")), testing::ElementsAre(plain));
    EXPECT_THAT(cardsFrom(parseSpreadsheet("Question,Answer\nHalf of -8?,-4")),
                testing::ElementsAre(plain));
    EXPECT_THAT(cardsFrom(parseSpreadsheet("Question\nWhy?")),
                testing::ElementsAre(Card{.text = "Why?"}));
}

TEST(Cards, NamesTheRowAndTheCause) {
    const std::string top = "Kind,Text,Answer,Seconds\n";
    for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
             {top, "line 1: No cards were found"},
             {"Kind,Answer,Seconds\npuzzle,21,30", "line 1: No column is headed Text"},
             {"puzle,Why?,So.,9\ntask,Clap.,,9", "line 1: \"puzle\" is not a kind"},
             {top + "song,Sing.,,9", "line 2: \"song\" is not a kind"},
             {top + "task,,Yes,9", "line 2: This card has no text"},
             {top + "task,Clap.,,soon", "line 2: \"soon\" is not a time"},
             {top + "task,Clap.,,601", "line 2: \"601\" is not a time"},
             {top + "puzzle,Add 2, 3,5,30", "line 2: \"30\" is in a column with no heading"}}) {
        EXPECT_THAT(support::complaintOf([&text] { return cardsFrom(parseSpreadsheet(text)); }),
                    testing::StartsWith(start));
    }
}

TEST(Cards, TheStandardDeckIsFullAndVaried) {
    std::map<CardKind, int> kinds;
    std::set<std::string> texts;
    for (const Card& card : standardCards()) {
        ++kinds[card.kind];
        EXPECT_TRUE(texts.insert(card.text).second) << card.text;
        EXPECT_FALSE(card.answer.empty()) << card.text;
        EXPECT_LE(card.text.size(), 160U) << "It must fit a projector: " << card.text;
    }
    EXPECT_GE(texts.size(), 40U);
    for (const CardKind kind : {CardKind::Puzzle, CardKind::Task, CardKind::Question}) {
        EXPECT_GE(kinds[kind], 12);
    }
}

TEST(Cards, EverySumInTheStandardAnswersIsRight) {
    int sums = 0;
    for (const Card& card : standardCards()) {
        double value = 0;
        std::string_view sign;
        for (const std::string_view word : words(card.answer)) {
            const std::optional<int> number = wholeNumber(word.substr(0, word.find_first_of(".,")));
            if (!number) {
                sign = word;
            } else if (sign == "=") {
                EXPECT_EQ(value, *number) << card.answer;
                ++sums;
            } else {
                const double next = *number;
                const std::map<std::string_view, double> results{{"+", value + next},
                                                                 {"−", value - next},
                                                                 {"×", value * next},
                                                                 {"÷", value / next}};
                value = results.contains(sign) ? results.at(sign) : next;
            }
        }
    }
    EXPECT_GE(sums, 20);
}

TEST(Deck, DealsEveryCardBeforeAnyAgain) {
    const std::vector<Card> cards{{.text = "a"}, {.text = "b"}, {.text = "c"}};
    Deck deck(cards, 4);
    Deck twin(cards, 4);
    std::set<std::string> orders;
    std::string last = " ";
    for (int round = 0; round < 100; ++round) {
        std::string order;
        for (int each = 0; each < 3; ++each) {
            order += deck.deal().text;
            EXPECT_EQ(twin.deal().text.front(), order.back());
        }
        EXPECT_THAT(order, testing::UnorderedElementsAre('a', 'b', 'c'));
        EXPECT_NE(order.front(), last.back());
        orders.insert(last = order);
    }
    EXPECT_EQ(orders.size(), 6U);
    Deck single({cards[0]}, 1);
    EXPECT_EQ(single.deal(), single.deal());
    EXPECT_THROW(Deck({}, 1), InputError);
}

}  // namespace
}  // namespace vimanam
