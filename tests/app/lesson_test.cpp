#include <gmock/gmock.h>

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

#include "ai/advice.h"
#include "ai/contrast.h"
#include "app/learn/examples.h"
#include "app/learn/tutor.h"
#include "core/record.h"
#include "core/text_file.h"
#include "games/catalogue.h"
#include "support/qt_printing.h"

namespace vimanam {
namespace {

using testing::HasSubstr;
using testing::Not;

Lesson lessonOf(std::string_view game) {
    return readLesson(VIMANAM_TESTS_DIR "/../assets/lessons/" +
                      QString::fromStdString(std::string(game)));
}

/// The script, just after the learner's own move at the first step with these words.
Match scriptAfter(const Lesson& lesson, const QString& words) {
    for (const Chapter& chapter : lesson) {
        for (const LessonStep& step : chapter.steps) {
            if (step.kind == LessonStep::Kind::Move && step.words.contains(words)) {
                Match script = chapter.script;
                script.seek(step.action + 1);
                return script;
            }
        }
    }
    throw std::runtime_error("no move says " + words.toStdString());
}

Events eventsAt(const Lesson& lesson, const QString& words) {
    const Match script = scriptAfter(lesson, words);
    return script.eventsOf(script.cursor() - 1);
}

TEST(Lessons, NameTheThrowOfEveryMoveAndAskOnlyTheFirstSeat) {
    for (const Game& game : catalogue()) {
        for (const Chapter& chapter : lessonOf(game.name)) {
            EXPECT_EQ(&chapter.script.setup().rules.game(), &game);
            for (const LessonStep& step : chapter.steps) {
                const State& state = chapter.script.stateAt(step.action);
                if (step.kind != LessonStep::Kind::Say) {
                    EXPECT_EQ(state.position.mover() == 0, step.kind != LessonStep::Kind::Watch);
                }
                if (state.pending) {
                    const QRegularExpression value(QString("\\b%1\\b").arg(state.pending->value));
                    EXPECT_TRUE(step.words.contains(value)) << step.words.toStdString();
                }
            }
        }
    }
}

TEST(Lessons, SayWhatTheRulesDo) {
    using Kind = Event::Kind;
    const Lesson vimanam = lessonOf("vimanam");
    EXPECT_TRUE(happened(eventsAt(vimanam, "must pass"), Kind::Passed));
    EXPECT_TRUE(eventsAt(vimanam, "Bring a coin in").at(0).from.isHome());
    EXPECT_TRUE(happened(eventsAt(vimanam, "Bring a coin in"), Kind::AgainForThrow));
    for (const Kind kind : {Kind::Captured, Kind::GateOpened, Kind::AgainForCapture}) {
        EXPECT_TRUE(happened(eventsAt(vimanam, "to cut it"), kind));
        EXPECT_TRUE(happened(eventsAt(lessonOf("amdavad"), "to kill it"), kind));
    }
    const Match& cuts = vimanam[1].script;
    const std::vector<Route>& routes = cuts.rules().board().routes;
    const Event passage = eventsAt(vimanam, "through the gate").at(0);
    EXPECT_LT(passage.from.step(), routes[0].gateStep);
    EXPECT_GE(passage.to.step(), routes[0].gateStep);
    const Events sharing = cuts.eventsOf(1);
    EXPECT_EQ(routes[1].squareAt(sharing.at(0).to.step()),
              routes[0].squareAt(cuts.stateAt(2).position.at({0, 1}).step()));
    EXPECT_FALSE(happened(sharing, Kind::Captured));
    EXPECT_TRUE(scriptAfter(vimanam, "bearing off").state().isOver());
    EXPECT_TRUE(scriptAfter(lessonOf("amdavad"), "last token").state().isOver());

    const Lesson coil = lessonOf("coil");
    EXPECT_TRUE(happened(eventsAt(coil, "Take the blue hippo"), Kind::Captured));
    EXPECT_EQ(eventsAt(coil, "to the head").at(0).to.step(),
              coil[1].script.rules().board().routes[0].turningStep);
    EXPECT_TRUE(eventsAt(coil, "boar out").at(0).to.isOff());
}

TEST(Lessons, AskForMovesThatAreClearlyBestForTheReasonTaught) {
    const Chapter chapter = lessonOf("vimanam").back();
    const Rules& rules = chapter.script.rules();
    const std::vector<Merit> taught{Merit::Enters, Merit::HoldsBack, Merit::Safer};
    std::size_t choices = 0;
    for (const LessonStep& step : chapter.steps) {
        if (step.kind == LessonStep::Kind::Choose) {
            const State& state = chapter.script.stateAt(step.action);
            const std::vector<Advice> ranking = advise(rules, state.position, *state.pending);
            EXPECT_TRUE(Action(ranking[0].move) == chapter.script.action(step.action));
            EXPECT_GE(lossOf(ranking, ranking.at(1).move), mistakeThreshold);
            EXPECT_THAT(
                contrast(rules, {state.position, *state.pending}, ranking[0].move, ranking[1].move),
                testing::Contains(testing::Field(&Difference::merit, taught.at(choices++))));
        }
    }
    EXPECT_EQ(choices, taught.size());
}

TEST(Lessons, AreShortAndReadyForTranslation) {
    const std::string marked =
        readTextFile(VIMANAM_TESTS_DIR "/../src/app/learn/lesson_words.h", 1);
    for (const Game& game : catalogue()) {
        QStringList said;
        for (const Chapter& chapter : lessonOf(game.name)) {
            said << chapter.title;
            for (const LessonStep& step : chapter.steps) {
                said << step.words;
            }
        }
        for (const QString& words : said) {
            EXPECT_NE(marked.find('"' + words.toStdString() + '"'), std::string::npos)
                << "Run scripts/lesson_words.py for: " << words.toStdString();
        }
        // Vimanam's has 420 words for the rules, and 150 for its part on good choices.
        EXPECT_LT(said.join(' ').count(' '), game.name == "vimanam" ? 420 + 150 : 260) << game.name;
    }
}

TEST(Lessons, ThatAreMiswrittenAreRefused) {
    const std::string head =
        "vimanam record 1\n# title: T\nrules: quick\nseat 1: human gold\nseat 2: human indigo\n"
        "seed: 1\n";
    for (const auto& [body, cause] : std::vector<std::pair<std::string, std::string>>{
             {"# say: a\n1 3 home-0\n# say: b", "not a legal move"},
             {"# sing: a", "sing"},
             {"# route: 3", "no seat"},
             {"# move: a\n# throw: b\n1 3 pass\n# say: c", "do not fit"},
             {"# throw: a", "do not fit"},
             {"# say: a\n1 3 pass", "before and after"}}) {
        try {
            ADD_FAILURE() << parseChapter(head + body).steps.size() << " steps in " << body;
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), HasSubstr(cause));
        }
    }
}

TEST(Tutor, PlaysEachRecordThroughAndCanGoAllTheWayBack) {
    for (const Game& game : catalogue()) {
        Tutor tutor;
        Controller& controller = tutor.controller();
        QObject::connect(
            &controller, &Controller::announced, &tutor,
            [&](const Announcement& shown) { controller.finishShowing(shown.ticket); });
        tutor.begin(lessonOf(game.name));
        QStringList seen;
        for (; !tutor.isAtEnd(); tutor.advance()) {
            while (!tutor.isWaiting()) {
                QCoreApplication::processEvents();
            }
            EXPECT_TRUE(controller.match().state() ==
                        tutor.lesson()[tutor.chapterIndex()].script.stateAt(tutor.step().action));
            seen << tutor.step().words;
        }
        EXPECT_EQ(recordText(controller.match()), recordText(tutor.lesson().back().script));
        seen.removeAll(tutor.step().words);
        while (!seen.isEmpty()) {
            tutor.back();
            EXPECT_EQ(tutor.step().words, seen.takeLast());
        }
        EXPECT_TRUE(tutor.isAtStart());
    }
}

std::string rulesInWords(std::string_view preset, std::string_view change = {}) {
    RuleSet set(catalogue(), preset);
    if (!change.empty()) {
        set.assign(change);
    }
    const RulesText text = rulesText(*set.build());
    QString all = text.boardNote;
    for (const RuleSection& section : text.sections) {
        for (const RuleLine& line : section.lines) {
            all += ' ' + markedText(line);
        }
    }
    return all.toStdString();
}

TEST(RulesText, ChangesWithEveryHouseRule) {
    for (const Game& game : catalogue()) {
        const std::string_view preset = game.presets[0].name;
        for (const HouseRule& rule : game.houseRules) {
            std::set<std::string> texts;
            const int highest = std::min(rule.highest, rule.lowest + 2);
            for (int value = rule.lowest; value <= highest; ++value) {
                texts.insert(rulesInWords(preset, std::string(rule.name) + '=' + rule.text(value)));
            }
            EXPECT_EQ(std::ssize(texts), highest - rule.lowest + 1) << rule.name;
        }
    }
}

TEST(RulesText, MarksOurDecisionsAndOnlyThose) {
    const std::string classic = rulesInWords("classic");
    EXPECT_THAT(classic, HasSubstr("both gates open.\u00a0†"));
    EXPECT_THAT(classic, HasSubstr("earns another throw. It"));
    EXPECT_THAT(classic, HasSubstr("reconstructed"));
    EXPECT_THAT(rulesInWords("beads"), Not(HasSubstr("cut them all")));
}

TEST(RulesText, TabulatesEachThrow) {
    QStringList rows;
    for (const ThrowRow& row : rulesText(*RuleSet(catalogue(), "classic").build()).throws) {
        rows << QString("%1, %2: %3").arg(row.shows, row.chance, effectText(row));
    }
    ASSERT_EQ(rows.size(), 7);
    EXPECT_EQ(rows[0], "1 mouth up, 6 in 64: Move 1 square, or bring a coin in. Throw again.");
    EXPECT_EQ(rows[2], "3 mouths up, 20 in 64: Move 3 squares.");
    EXPECT_EQ(rows[6], "no mouths up, 1 in 64: Move 12 squares. Throw again.");
}

TEST(Examples, ShowACaptureInEveryPreset) {
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            const auto rules = RuleSet(catalogue(), preset.name).build();
            const RuleExample example = exampleOf(*rules, RuleTopic::Capturing);
            const Move move = example.move.value_or(Move::pass());
            ASSERT_FALSE(move.isPass()) << preset.name;
            const SquareId landing = rules->board().routes[0].squareAt(move.to().step());
            const std::span<const Place> others = example.position.pieces(1);
            EXPECT_TRUE(std::any_of(others.begin(), others.end(), [&](Place place) {
                return place.isOnRoute() &&
                       rules->board().routes[1].squareAt(place.step()) == landing;
            })) << preset.name;
        }
    }
}

}  // namespace
}  // namespace vimanam
