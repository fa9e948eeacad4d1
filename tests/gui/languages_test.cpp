#include <QAbstractButton>

#include "app/wording/language.h"
#include "games/catalogue.h"
#include "gui/material/teaching_material.h"
#include "gui/print/handout.h"
#include "gui/text_gauge.h"
#include "gui/window/application.h"
#include "gui/window/window_keeper.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

class OtherLanguages : public WindowTest {
protected:
    static void speak(const QString& code) { qobject_cast<Application*>(qApp)->speak(code); }

    void TearDown() override {
        speak("en");
        QLocale::setDefault(usual_);
    }

private:
    QLocale usual_;
};

TEST_F(OtherLanguages, AChangeKeepsTheGameInHandAndIsRemembered) {
    launchAt("quick", "home,8,12/home,home,20 1", 2);
    window.reset();
    const WindowKeeper keeper(*model);
    keeper.window().navigator().showGame();
    keeper.window().features().preferences.commands().language->trigger();
    keeper.window().findChild<QAbstractButton*>("hi")->click();
    waitUntil([&keeper] { return keeper.window().isVisible(); });
    settle();
    EXPECT_EQ(controller().phase(), Phase::AwaitingMove);
    EXPECT_EQ(positionNow(), "home,8,12/home,home,20 1");
    EXPECT_THAT(TextGauge::textUnder(1000, keeper.window()),
                testing::Contains(testing::HasSubstr("गोटी")));
    EXPECT_EQ(
        Settings(home.filePath("settings/settings.ini"), model->saver()).preferences().language,
        "hi");
}

TEST_F(OtherLanguages, EachIsBuiltInAndPaperCanHaveEnglishBesideIt) {
    const Handout both{.setup = vimanam::Setup(RuleSet(catalogue(), "quick")), .withEnglish = true};
    const std::string title = lessonPlans().front().title;
    std::set<QString> titles;
    for (const Language& language : languages) {
        speak(QString::fromStdString(std::string(language.code)));
        const QStringList lines = both.sayLesson(title).split(QChar::LineSeparator);
        titles.insert(lines.front());
        EXPECT_EQ(lines.back().toStdString(), title);
    }
    EXPECT_EQ(titles.size(), languages.size());
}

TEST_F(OtherLanguages, ADialogWidensForLongButtons) {
    speak("ta");
    launchAt("quick", "35,off,off+/home,home,20 1", 1);
    press(Qt::Key_1);
    waitUntil([this] { return navigator().dialogs().top() != nullptr; });
    window->grab();
    EXPECT_GE(find("cancel")->width(), find("cancel")->sizeHint().width());
}

}  // namespace
}  // namespace vimanam
