#include <QAccessible>
#include <QFileOpenEvent>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QScreen>
#include <QStringList>
#include <QTextLayout>

#include "app/storage/files.h"
#include "gui/platform/screen_fit.h"
#include "gui/theme/look.h"
#include "gui/theme/sizes.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

TEST(ScreenFit, AScaleIsLoweredOnlyAsFarAsTheWindowNeeds) {
    const auto scaleOn = [](QSize pixels, double scale) {
        const QSize taskBar(0, 48);
        return scaleThatFits(scale, (pixels / scale) - taskBar, smallestWindow);
    };
    EXPECT_EQ(scaleOn({1366, 768}, 1), 1);
    EXPECT_EQ(scaleOn({1366, 768}, 1.25), 1.25);
    EXPECT_EQ(scaleOn({1366, 768}, 1.5), 1);
    EXPECT_EQ(scaleOn({1920, 1080}, 1.75), 1.75);
    EXPECT_EQ(scaleOn({1920, 1080}, 2), 1.5);
    EXPECT_EQ(scaleOn({1024, 1366}, 1.5), 1.25);
    EXPECT_EQ(scaleOn({640, 480}, 1), 1);
}

TEST(ScreenFit, AWindowOpensWithRoomForItsFrame) {
    for (const QSize wanted : {QSize(300, 200), QSize(9000, 9000)}) {
        QWidget window;
        fitOnScreen(window, wanted);
        window.show();
        const QRect room = window.screen()->availableGeometry();
        EXPECT_TRUE(room.contains(window.geometry().marginsAdded(usualFrame)));
        EXPECT_EQ(window.size(), wanted.boundedTo(room.size().shrunkBy(usualFrame)));
    }
}

TEST(Fonts, HaveEveryLetterOfANameInEachIndianScript) {
    for (const QString name : {"ಕಾವ್ಯ", "மீனா", "లక్ష్మి", "अर्जुन", "હેતલ"}) {
        for (const QFont& font : {sansFont(15), serifFont(15)}) {
            QTextLayout layout(name, font);
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            ASSERT_EQ(layout.glyphRuns().size(), 1) << name.toStdString();
            EXPECT_FALSE(layout.glyphRuns().front().glyphIndexes().contains(0U))
                << name.toStdString();
        }
    }
}

using Desktop = WindowTest;

TEST_F(Desktop, TheFlagThatX11PassesAtLogInIsAccepted) {
    launch("-session 10d8c6a1_1700000000_1 --players human,human");
    EXPECT_TRUE(navigator().isPlaying());
}

TEST_F(Desktop, AFileThatTheSystemHandsOverIsOpened) {
    launchAt("quick", "home,home,12/home,home,22 1", 2);
    const std::string position = positionNow();
    ASSERT_FALSE(saveRecord(home.filePath("sent.vimanam"), match()));
    launch();
    QFileOpenEvent handOver(home.filePath("sent.vimanam"));
    QCoreApplication::sendEvent(qApp, &handOver);
    ASSERT_TRUE(navigator().isPlaying());
    EXPECT_EQ(positionNow(), position);
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && (defined(Q_OS_WIN) || defined(Q_OS_MACOS))
TEST_F(Desktop, AScreenReaderIsSentAnnouncementsWhileThePageHasTheFocus) {
    static QStringList announced;
    launchAt("quick", "home,home,12/home,home,22 1", 2);
    ASSERT_TRUE(gamePage().hasFocus());
    const auto usual = QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
        if (event->type() == QAccessible::Announcement) {
            announced << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        }
    });
    press(Qt::Key_1);
    settle();
    QAccessible::installUpdateHandler(usual);
    ASSERT_FALSE(announced.isEmpty());
    EXPECT_EQ(announced.last(), gamePage().accessibleName());
}
#endif

}  // namespace
}  // namespace vimanam
