#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QSet>

#include <sstream>
#include <string>

#include "app/wording/spoken.h"
#include "core/notation.h"
#include "games/catalogue.h"
#include "support/qt_printing.h"

namespace vimanam {
namespace {

bool isFinishedText(const QString& text) {
    return !text.isEmpty() && !text.contains(QRegularExpression(R"(%\w|\(s\))"));
}

void expectWordsForTheThrow(const Match& match, const Narrator& narrator) {
    const State& state = match.state();
    ASSERT_PRED1(isFinishedText, narrator.movePrompt(state));
    for (int piece = 0; piece < state.position.piecesPerSeat(); ++piece) {
        for (const std::optional<int> target : {std::optional<int>(), std::optional(7)}) {
            if (const auto reason =
                    match.rules().whyNot(state.position, state.pending.value(), piece, target)) {
                ASSERT_PRED1(isFinishedText, narrator.refusal(*reason, piece));
            }
        }
    }
    QSet<QString> offers;
    for (const Move move : match.moves()) {
        offers << narrator.moveWords(state, move).offer;
        if (!match.moves().isOnlyPass()) {
            ASSERT_PRED1(isFinishedText, narrator.moveWords(state, move).offer);
        }
    }
    ASSERT_EQ(offers.size(), match.moves().size()) << "no two moves may read alike";
}

void expectWordsForAWholeGame(const RuleSet& rules) {
    Match match(Setup(rules, 3));
    const Narrator narrator(match);
    for (Random random(4); !match.state().isOver();) {
        match.play(Toss{match.nextThrow()});
        ASSERT_NO_FATAL_FAILURE(expectWordsForTheThrow(match, narrator));
        const MoveList moves = match.moves();
        match.play(moves[random.below(moves.size())]);
        const int index = match.cursor() - 1;
        ASSERT_PRED1(isFinishedText, narrator.logEntry(index));
        if (moves.isOnlyPass()) {
            ASSERT_GE(narrator.explanation(index).count('.'), 2) << "a pass gives its reason";
        }
    }
    EXPECT_PRED1(isFinishedText, narrator.result(match.cursor()));
    EXPECT_PRED1(isFinishedText, boardText(match, match.cursor() / 2));
}

TEST(Wording, EveryGameHasWordsForAllThatItOffersAndAllThatHappens) {
    for (const Game& game : catalogue()) {
        const Phrasebook book = phrasebookFor(game);
        for (const HouseRule& rule : game.houseRules) {
            EXPECT_EQ(book.houseRules.at(rule.name).choices.size(), std::ssize(rule.words));
        }
        for (const Preset& preset : game.presets) {
            EXPECT_PRED1(isFinishedText, book.presets.at(preset.name).description);
            expectWordsForAWholeGame(RuleSet(catalogue(), preset.name));
        }
    }
}

/// Each row as its heading and figures, after `moves` from a position.
QStringList scoreTable(std::string_view preset, std::string_view position, std::string_view moves) {
    vimanam::Setup setup{RuleSet(catalogue(), preset)};
    setup.start = parsePosition(*setup.rules.build(), position);
    Match match(setup);
    std::istringstream words{std::string(moves)};
    int value = 0;
    for (std::string move; words >> value >> move;) {
        match.play(Toss{Throw{value}});
        match.play(parseMove(match.rules(), match.state().position, Throw{value}, move));
    }
    QStringList lines;
    for (const ScoreRow& row : Narrator(match).book().scoreRows(match)) {
        lines
            << QString("%1: %2 %3").arg(row.heading).arg(row.figures.at(0)).arg(row.figures.at(1));
    }
    return lines;
}

TEST(Wording, EachGameSumsUpInItsOwnRows) {
    EXPECT_THAT(scoreTable("quick", "home,5,off+/home,home,home 1", "2 5-7"),
                testing::ElementsAre("Coins off: 1 0", "Coins cut: 0 0", "Throws: 1 0"));
    EXPECT_THAT(scoreTable("coil-short", "24,off,off,home,3,3,3/by1,by1,home,home,9,9,9 1:5", ""),
                testing::ElementsAre("Animals out (1 point): 2 0", "Animals taken (1 point): 1 0",
                                     "Lions taken (3 points): 1 0", "Still at home (−1 point): 1 2",
                                     "Score: 5 -2"));
}

TEST(Wording, ANameThatLooksLikeAPlaceStaysAsTyped) {
    EXPECT_EQ(filled("%1 threw %2.", {"100%2", "4"}), "100%2 threw 4.");
}

TEST(Wording, OnlyWhatIsCertainIsCalledCertain) {
    EXPECT_EQ(percentText(0.999), "99%");
    EXPECT_EQ(percentText(0.001), "1%");
    EXPECT_EQ(percentText(1), "100%");
}

}  // namespace
}  // namespace vimanam
