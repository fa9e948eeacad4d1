#include "gui/print/handout.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include "app/wording/terms.h"
#include "gui/print/grey_painting.h"
#include "gui/print/handout_bodies.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

Theme paperTheme(bool colour) {
    Theme theme = Theme::named(colour ? ThemeName::Cloth : ThemeName::Projector);
    if (!colour) {
        theme.safeSquare = QColor(0xC8, 0xC8, 0xC8);
        theme.border = theme.accentInk = Qt::black;
        theme.lineWeight = 1.3;
    }
    return theme;
}

void paintWholePage(QPainter& painter, const QRectF& area, const Handout& handout,
                    const Sprites& sprites) {
    const Theme theme = paperTheme(handout.colour);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF head(area.topLeft(), QSizeF(area.width(), 60));
    const double nameWidth = std::min(
        QFontMetricsF(paperFont(26)).horizontalAdvance(handout.name) + 20, area.width() * 0.45);
    const QRectF nameBox(head.right() - nameWidth, head.top(), nameWidth, head.height());
    drawElided(painter, nameBox, handout.name,
               fittedFont(paperFont(26), handout.name, {nameWidth, 40}, 14), theme.ink,
               Qt::AlignRight | Qt::AlignVCenter);
    head.setRight(nameBox.left() - 10);
    drawFitted(painter, head, handoutTitle(handout), serifFont(40), theme.accentInk);

    const Paper page{area.adjusted(0, head.height() + 8, 0, 0), handout, theme, sprites};
    switch (handout.kind) {
    case Handout::Kind::BoardPage:
        paintBoardPage(painter, page);
        break;
    case Handout::Kind::RulesPage:
        paintRulesPage(painter, page);
        break;
    case Handout::Kind::TallyPage:
        paintTallyPage(painter, page);
        break;
    }
}

}  // namespace

QFont paperFont(double units, QFont::Weight weight) {
    QFont font = sansFont(units, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString handoutTitle(const Handout& handout) {
    if (handout.kind == Handout::Kind::TallyPage) {
        return QCoreApplication::translate("Handout", "Our tally sheet");
    }
    const QString game = rulesTitle(handout.setup.rules);
    return handout.kind == Handout::Kind::BoardPage
               ? game
               : QCoreApplication::translate("Handout", "How to play %1").arg(game);
}

QPageLayout handoutLayout(const Handout& handout) {
    return {QPageSize(handout.paper), QPageLayout::Portrait, QMarginsF(11, 11, 11, 11),
            QPageLayout::Millimeter};
}

void paintHandout(QPainter& painter, const QRectF& area, const Handout& handout,
                  const Sprites& sprites) {
    if (handout.colour) {
        paintWholePage(painter, area, handout, sprites);
    } else {
        paintInGrey(painter, [&](QPainter& grey) { paintWholePage(grey, area, handout, sprites); });
    }
}

bool printHandout(QPagedPaintDevice& device, const Handout& handout, const Sprites& sprites) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    // Paper of another shape or size gets the same page, shrunk or enlarged.
    const QSizeF page =
        handoutLayout(handout).paintRect(QPageLayout::Inch).size() * paperUnitsPerInch;
    const double scale = std::min(device.width() / page.width(), device.height() / page.height());
    painter.scale(scale, scale);
    paintHandout(painter, {{}, page}, handout, sprites);
    return painter.end();
}

QByteArray handoutPdf(const Handout& handout, const Sprites& sprites) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(handoutTitle(handout));
    pdf.setCreator("Vimanam");
    pdf.setPageLayout(handoutLayout(handout));
    return printHandout(pdf, handout, sprites) ? bytes.data() : QByteArray();
}

}  // namespace vimanam
