#include "classroom/cards.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "classroom/deck_memory.h"
#include "core/text.h"
#include "support/files.h"
#include "support/playing.h"

namespace vimanam {
namespace {

std::vector<Card> standardCards() {
    return settledCards(readSpreadsheet(support::assetFile("cards/standard.csv"))).value();
}

/// Throws the first doubt, as its line's name and its text.
std::vector<Card> cardsIn(const std::string& text) {
    const Spreadsheet sheet = parseSpreadsheet(text);
    const Marks marks = proposeCards(sheet);
    if (const Remark* const doubt = marks.firstDoubt()) {
        throw InputError(
            translate("", "%1: %2").arg(lineName(sheet, *doubt->line)).arg(doubt->text.english()));
    }
    return cardsFrom(sheet, marks);
}

/// As in "Why? = So | Clap = ".
std::string faceOf(const std::vector<Card>& cards) {
    std::vector<std::string> faces;
    faces.reserve(cards.size());
    for (const Card& card : cards) {
        faces.push_back(card.text + " = " + card.answer);
    }
    return joined(faces, " | ");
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
        EXPECT_EQ(cardsIn(text), expected) << text;
    }
    const Card plain{.text = "Half of -8?", .answer = "-4"};
    EXPECT_THAT(cardsIn("Half of -8?,'-4"), testing::ElementsAre(plain));
    EXPECT_THAT(cardsIn("Question,Answer\nHalf of -8?,-4"), testing::ElementsAre(plain));
    EXPECT_THAT(cardsIn("Question\nWhy?"), testing::ElementsAre(Card{.text = "Why?"}));
}

TEST(Cards, ReadsAwkwardDecks) {
    const std::string sum = "What is 6 x 7? = 42";
    for (const auto& [name, faces] : std::vector<std::pair<std::string, std::string>>{
             {"wrong-answer-column", sum},
             {"question-level", sum},
             {"q-a-header", sum},
             {"tasks-first-no-header",
              "Hop five times =  | Clap ten times =  | Touch your toes =  | " + sum},
             {"plain-list",
              "Hop five times =  | Name a prime number =  | What is 6 x 7? =  | Stand up, then "
              "clap twice =  | Count back from 20 = "},
             {"multiple-choice", "Which of these is prime?  A) 9  B) 11  C) 15 = B) 11"},
             {"kannada-headings", "೧೨ × ೮ ಎಷ್ಟು? = 96 | What is 3/4 of 64? = 48"}}) {
        EXPECT_EQ(faceOf(cardsIn(support::bytesOf(
                      support::testFile("classroom/fixtures/cards/" + name + ".csv")))),
                  faces);
    }
    for (const char* const text :
         {"Wrong answer,Answer,Question no.,Question\n48,42,1,What is 6 x 7?",
          "Category,Question,Answer,Marks\nTables,What is 6 x 7?,42,5",
          "Quiz for 7B\nS.No,Ques.,Ans.\n1,What is 6 x 7?,42", "Easy,What is 6 x 7?,42",
          "प्रश्न,उत्तर\nWhat is 6 x 7?,42", "1.,What is 6 x 7?,42,45",
          "Question,What is 6 x 7?\nAnswer,42"}) {
        EXPECT_EQ(support::complaintOf([&] { EXPECT_EQ(faceOf(cardsIn(text)), sum) << text; }),
                  "accepted")
            << text;
    }
    EXPECT_EQ(faceOf(cardsIn("task,Clap twice\nquestion,Name the answer,Any")),
              "Clap twice =  | Name the answer = Any");
    EXPECT_EQ(faceOf(cardsIn("Question,A,B,Answer\nIs 9 odd?,Yes,No,a")),
              "Is 9 odd?  A) Yes  B) No = A) Yes");
}

TEST(Cards, AsksAboutTheLineInsteadOfGuessing) {
    const std::string top = "Kind,Text,Answer,Seconds\n";
    for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
             {top, "No cards were found"},
             {"Kind,Answer,Seconds\npuzzle,21,30", "2: This card has no question"},
             {"puzle,Why?,So.,10\ntask,Clap.,,10", "1: \"puzle\" is not a kind"},
             {top + "task,Clap.,,9\nsong,Sing.,,9", "3: \"song\" is not a kind"},
             {top + "task,,Yes,9", "2: This card has no question"},
             {top + "task,Clap.,,soon", "2: \"soon\" is not a time"},
             {top + "task,Clap.,,601", "2: \"601\" is not a time"},
             {top + "task," + std::string(Card::longestText + 1, 'a'), "2: This card is too long"},
             {top + "puzzle,Add 2, 3,5,30", "2: A comma seems to have split"},
             {"What is 6 x 7?,42,48", "B: No heading says"},
             {"ಪ್ರಶ್ನೆ,ತಪ್ಪು,ಸರಿ\nWhat is 5 x 8?,45,40", "B: No heading says"},
             {"Question,Answer 1,Answer 2\nWhat is 6 x 7?,48,42", "B: More than one column"},
             {"ಪ್ರಶ್ನೆ,ಉತ್ತರ\nWho threw first?,Meena", "1: It may be headings"},
             {"Hop five times\nWhat is 6 x 7?,42", "1: It may be a title"}}) {
        EXPECT_THAT(support::complaintOf([&text] { return cardsIn(text); }),
                    testing::StartsWith(start))
            << text;
    }
}

TEST(DeckMemory, TheAgreedMarksHoldAfterTheDeckIsEdited) {
    const std::string headings = "ಪ್ರಶ್ನೆ,ತಪ್ಪು,ಸರಿ\n";
    const std::string cards = "What is 6 x 7?,48,42\nToo hard?,1,2\n";
    const Spreadsheet sheet = parseSpreadsheet(headings + cards);
    const Choices chosen{Axis::Rows,
                         {{{Axis::Columns, 1}, {Use::LeftOut}},
                          {{Axis::Columns, 2}, {Use::Answer}},
                          {{Axis::Rows, 2}, {Use::LeftOut}}}};
    const std::string memory = deckMemory(sheet, proposeCards(sheet, chosen));
    const auto recalled = [](const std::string& text, const std::string& marks) -> std::string {
        const Spreadsheet now = parseSpreadsheet(text);
        const std::optional<Choices> choices = recalledChoices(now, marks);
        return choices ? faceOf(settledCards(now, *choices).value()) : "look again";
    };
    EXPECT_EQ(recalled(headings + cards, memory), "What is 6 x 7? = 42");
    EXPECT_EQ(recalled(headings + "What is 2 x 3?,5,6\n" + cards, memory),
              "What is 2 x 3? = 6 | What is 6 x 7? = 42");
    EXPECT_EQ(recalled("ಪ್ರಶ್ನೆ,ಸರಿ,ತಪ್ಪು\n" + cards, memory), "look again");
    EXPECT_EQ(recalled(headings + cards + "Why?,1,2,3", memory), "look again");
    EXPECT_EQ(recalled("Why?,No,So", "1 rows qxa"), "Why? = So");
    EXPECT_EQ(recalled("Why?,No,So", "2 rows qxa"), "look again");
    EXPECT_EQ(recalled("Question,Answer\nWhy?,So", ""), "Why? = So");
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
