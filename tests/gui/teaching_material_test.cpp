#include "gui/material/teaching_material.h"

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QTranslator>

#include <set>

#include "app/learn/lesson.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

/// Knows only the words that lupdate would find, and gives each as "known".
class MarkedWords : public QTranslator {
public:
    MarkedWords() {
        QFile file(VIMANAM_TESTS_DIR "/../src/app/learn/lesson_words.h");
        marked_ = file.open(QIODevice::ReadOnly) ? file.readAll().replace("\\\"", "\"") : "";
        QCoreApplication::installTranslator(this);
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        return marked_.contains(QByteArray(context) + "\", \"" + source + "\")") ? "known"
                                                                                 : QString();
    }

private:
    QByteArray marked_;
};

// If this fails, run scripts/translations.
TEST(Shelf, EveryCardPositionAndLessonCanBeTranslated) {
    std::set<std::string> sources;
    for (const Card& card : standardCards()) {
        sources.insert({card.text, card.answer});
    }
    for (const PreparedPosition& position : preparedPositions()) {
        sources.insert({position.title, position.question, position.answer});
    }
    for (const LessonPlan& plan : lessonPlans()) {
        sources.insert({plan.title, plan.about, plan.needs});
        for (const PlanStep& step : plan.steps) {
            sources.insert({step.title, step.doing, step.answer});
            for (const LessonScene& scene : step.scenes) {
                if (const Slide* const slide = std::get_if<Slide>(&scene)) {
                    sources.insert({slide->words, slide->answer});
                }
            }
        }
    }
    sources.erase("");
    const MarkedWords translator;
    for (const std::string& source : sources) {
        EXPECT_EQ(lessonWords(source).toStdString(), "known") << source;
    }
}

// The same script mends this.
TEST(Shelf, TheManualHasEveryStepOfEachFortyMinuteLesson) {
    const std::string manual = readTextFile(VIMANAM_TESTS_DIR "/../docs/teaching.md", 1);
    std::size_t at = 0;
    const auto expectNext = [&](const std::string& words) {
        at = manual.find(words, at);
        EXPECT_NE(at, std::string::npos) << words;
    };
    for (const LessonPlan& plan : lessonPlans()) {
        EXPECT_EQ(plan.minutes(), 40);
        for (const std::string& words : {plan.title, plan.about, plan.needs}) {
            expectNext(words);
        }
        int minute = 0;
        for (const PlanStep& step : plan.steps) {
            minute += step.minutes;
            expectNext(" to " + std::to_string(minute) + ": " + step.title);
            expectNext(step.doing);
            expectNext(step.answer);
        }
    }
}

// Other tests put the positions' own answers to the rules.
TEST(Shelf, APlansAnswerHasOnlyTheWaysThatItsPositionsAnswersHave) {
    const std::vector<PreparedPosition> positions = preparedPositions();
    int checked = 0;
    for (const LessonPlan& plan : lessonPlans()) {
        for (const PlanStep& step : plan.steps) {
            QString answers;
            for (const int index : LessonPlan{.steps = {step}}.positions()) {
                answers += QString::fromStdString(positions.at(index).answer);
            }
            const QString planned = answers.isEmpty() ? "" : QString::fromStdString(step.answer);
            for (const auto& found : QRegularExpression(R"((\d+) in 64)").globalMatch(planned)) {
                ++checked;
                EXPECT_TRUE(answers.contains(
                    QRegularExpression("\\b" + found.captured(1) + " (times? )?in 64")))
                    << step.title;
            }
        }
    }
    EXPECT_GT(checked, 5);
}

}  // namespace
}  // namespace vimanam
