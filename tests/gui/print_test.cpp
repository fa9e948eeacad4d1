#include <QComboBox>
#include <QPainter>
#include <QSpinBox>
#include <QSvgRenderer>

#include "games/catalogue.h"
#include "gui/file_dialog.h"
#include "gui/material/teaching_material.h"
#include "gui/print/print_dialog.h"
#include "gui/window_fixture.h"

namespace vimanam {
namespace {

using Paper = WindowTest;

QByteArray bytesOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The whole sheet at a third of a pixel to the unit, and the part of it inside the margins.
std::pair<QImage, QRect> paintedHandout(const Handout& handout, const Sprites& sprites) {
    constexpr double scale = 1.0 / 3;
    const QPageLayout layout = handoutLayout(handout);
    QImage image(layout.fullRectPixels(48).size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    const QRect inside = layout.paintRectPixels(48);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintHandout(painter, {inside.topLeft() / scale, inside.size() / scale}, handout, sprites);
    painter.end();
    return {image, inside};
}

QRect inkedPart(const QImage& image) {
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        const auto* const line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (line[x] != qRgb(255, 255, 255)) {
                inked |= QRect(x, y, 1, 1);
            }
        }
    }
    return inked;
}

TEST(Handouts, EachFillsOnePageAndKeepsInsideItsMargins) {
    const Sprites sprites;
    for (const Game& game : catalogue()) {
        RuleSet largest(catalogue(), game.presets.back().name);
        for (const HouseRule& rule : game.houseRules) {
            if (rule.words.empty()) {
                largest.set(rule.name, rule.text(rule.highest));
            }
        }
        for (const auto kind :
             {Handout::Kind::BoardPage, Handout::Kind::RulesPage, Handout::Kind::TallyPage}) {
            const auto [image, inside] = paintedHandout({.setup = vimanam::Setup(largest),
                                                         .kind = kind,
                                                         .name = QString(80, u'W'),
                                                         .shells = 9,
                                                         .paper = QPageSize::Letter,
                                                         .colour = false},
                                                        sprites);
            const QRect inked = inkedPart(image);
            EXPECT_TRUE(inside.adjusted(-2, -2, 2, 2).contains(inked)) << game.name;
            EXPECT_GT(inked.height(), inside.height() * 2 / 3) << game.name;
            EXPECT_TRUE(image.allGray()) << game.name;
        }
    }
    const Handout inColour{vimanam::Setup(RuleSet(catalogue(), "quick"))};
    EXPECT_FALSE(paintedHandout(inColour, sprites).first.allGray());
}

TEST(Handouts, APackHasASheetForEachPairAndTheRulesThatItsLessonPlays) {
    Handout pack = handoutFor({.children = std::vector<std::string>(44, "Asha")},
                              vimanam::Setup(RuleSet(catalogue(), "classic")));
    makePack(pack, lessonPlans().front());
    EXPECT_EQ(pack.setup.rules.preset().name, "quick");
    EXPECT_EQ(pageCount(pack),
              11 + 4);  // The plan, the ways, the board and the rules have one each.
}

TEST_F(Paper, TheSheetSavesTheChosenPageAsOnePageOfVectors) {
    launch("--rules quick --set coins=4 --players human,human");
    choose("printHandouts");
    const Handout& handout = qobject_cast<PrintDialog*>(navigator().dialogs().top())->handout();
    EXPECT_TRUE(handout.setup.rules == match().setup().rules);
    find<QComboBox>("game")->setCurrentText("Amdavad");
    click("houseRules");
    find<QSpinBox>("seats")->setValue(4);
    click("accept");
    EXPECT_EQ(handout.setup.seats.size(), 4U);
    find<QComboBox>("ink")->setCurrentText("Black and white");

    for (const auto& [paper, box] :
         {std::pair("A4", "/MediaBox [0 0 595"), std::pair("Letter", "/MediaBox [0 0 612")}) {
        find<QComboBox>("paper")->setCurrentText(paper);
        click("accept");
        answerFileDialog(*window, home.filePath(paper));
        const QByteArray pdf = bytesOfFile(home.filePath(QString(paper) + ".pdf"));
        EXPECT_TRUE(pdf.contains(box)) << paper;
        EXPECT_EQ(pdf.count("/MediaBox"), 1);
        EXPECT_FALSE(pdf.contains("/Subtype /Image"));
    }
    EXPECT_EQ(textOf("status"), "It is saved as Letter.pdf.");
}

TEST_F(Paper, APositionIsTheSamePictureInPngAndSvg) {
    for (const QString suffix : {"png", "svg"}) {
        // Afresh, since the news of one picture takes room from the board.
        launch("--rules quick --players human,human");
        choose(suffix + "Position");
        answerFileDialog(*window, home.filePath("board"));
    }
    const QImage png(home.filePath("board.png"));
    ASSERT_EQ(png.height(), 1800);
    QImage svg(png.size() / 4, QImage::Format_ARGB32);
    svg.fill(Qt::transparent);
    QPainter painter(&svg);
    QSvgRenderer(home.filePath("board.svg")).render(&painter);
    painter.end();
    const auto blurred = [](const QImage& image) {
        return image.scaled(40, 30, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = blurred(png);
    const QImage second = blurred(svg);
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            ASSERT_NEAR(qGray(first.pixel(x, y)), qGray(second.pixel(x, y)), 24) << x << ' ' << y;
        }
    }
    EXPECT_FALSE(bytesOfFile(home.filePath("board.svg")).contains("<image"));
}

}  // namespace
}  // namespace vimanam
