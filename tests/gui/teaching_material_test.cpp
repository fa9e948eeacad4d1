#include "gui/classroom/teaching_material.h"

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QFile>
#include <QTranslator>

#include <set>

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

// If this fails, run scripts/lesson_words.py.
TEST(Shelf, EveryCardAndPositionCanBeTranslated) {
    const MarkedWords translator;
    std::set<std::string> said;
    for (const Card& card : standardCards()) {
        said.insert({card.text, card.answer});
    }
    for (const PreparedPosition& position : preparedPositions()) {
        said.insert({position.title, position.question, position.answer});
    }
    EXPECT_EQ(said, std::set<std::string>{"known"});
}

}  // namespace
}  // namespace vimanam
