#include "gui/print/handout.h"

#include <QBuffer>
#include <QChar>
#include <QCoreApplication>
#include <QLocale>
#include <QPdfWriter>

#include <utility>

#include "app/learn/lesson.h"
#include "app/wording/language.h"
#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "core/game.h"
#include "core/text.h"
#include "games/catalogue.h"
#include "gui/material/teaching_material.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"

namespace vimanam {
namespace {

PaperPages joinedPages(const std::vector<PaperPages>& parts) {
    PaperPages pages;
    for (const PaperPages& part : parts) {
        pages.insert(pages.end(), part.begin(), part.end());
    }
    return pages;
}

PaperPages pagesOfPart(const Handout& handout, PackPart part) {
    switch (part) {
    case PackPart::Plan:
        return planPages(handout);
    case PackPart::Tallies:
        return numberedTallyPages(handout);
    case PackPart::Ways:
        return waysPages(handout);
    case PackPart::Worksheets:
        return joinedPages({worksheetPages(handout), answerPages(handout)});
    case PackPart::Board:
        return boardPages(handout);
    case PackPart::Rules:
        return rulesPages(handout);
    }
    return {};
}

PaperPages pagesOf(const Handout& handout) {
    switch (handout.kind) {
    case Handout::Kind::BoardPage:
        return boardPages(handout);
    case Handout::Kind::RulesPage:
        return rulesPages(handout);
    case Handout::Kind::TallyPage:
        return tallyPages(handout);
    case Handout::Kind::Worksheets:
        return worksheetPages(handout);
    case Handout::Kind::AnswerKey:
        return answerPages(handout);
    case Handout::Kind::FloorPack:
        return joinedPages({floorPages(handout), rulesPages(handout), cardPages(handout)});
    case Handout::Kind::LessonPack:
        break;
    }
    std::vector<PaperPages> parts;
    parts.reserve(handout.plan.pack.size());
    for (const PackPart part : handout.plan.pack) {
        parts.push_back(pagesOfPart(handout, part));
    }
    return joinedPages(parts);
}

}  // namespace

QString Handout::say(const std::function<QString()>& words) const {
    const QString own = words();
    const QString english = withEnglish ? inEnglish(words) : own;
    return english == own ? own : own + QChar::LineSeparator + english;
}

QString Handout::say(const Message& message) const {
    return say([&message] { return messageText(message); });
}

QString Handout::sayLesson(const std::string& source) const {
    return say([&source] { return lessonWords(source); });
}

Handout handoutFor(const ShellClass& shellClass, Setup setup) {
    const bool inches = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return {.setup = std::move(setup),
            .name = shownName(shellClass.name),
            .shells = shellClass.shells,
            .throwsAsked = shellClass.throwsAsked,
            .paper = inches ? QPageSize::Letter : QPageSize::A4,
            .sheets = shellClass.sheetsToPrint()};
}

void makePack(Handout& handout, const LessonPlan& plan) {
    handout.kind = Handout::Kind::LessonPack;
    handout.plan = plan;
    handout.setup = Setup(RuleSet(catalogue(), plan.rules));
    const std::vector<PreparedPosition> all = preparedPositions();
    handout.positions.clear();
    for (const int index : plan.positions()) {
        handout.positions.push_back(all.at(index));
    }
}

QString handoutTitle(const Handout& handout) {
    switch (handout.kind) {
    case Handout::Kind::BoardPage:
        return rulesTitle(handout.setup.rules);
    case Handout::Kind::RulesPage:
        return rulesPageTitle(handout.setup.rules);
    case Handout::Kind::TallyPage:
        return QCoreApplication::translate("Handout", "Our tally sheet");
    case Handout::Kind::Worksheets:
        return QCoreApplication::translate("Handout", "Worksheets");
    case Handout::Kind::AnswerKey:
        return QCoreApplication::translate("Handout", "Answers to the worksheets");
    case Handout::Kind::FloorPack:
        return QCoreApplication::translate("Handout", "Human Amdavad");
    case Handout::Kind::LessonPack:
        return lessonWords(handout.plan.title);
    }
    return {};
}

QPageLayout handoutLayout(const Handout& handout) {
    return {QPageSize(handout.paper), QPageLayout::Portrait, QMarginsF(11, 11, 11, 11),
            QPageLayout::Millimeter};
}

int pageCount(const Handout& handout) {
    return static_cast<int>(pagesOf(handout).size());
}

void paintHandout(QPainter& painter, const QRectF& area, const Handout& handout,
                  const Sprites& sprites, int page) {
    paintPaperPage(painter, area, handout, sprites, pagesOf(handout).at(page));
}

bool printHandout(QPagedPaintDevice& device, const Handout& handout, const Sprites& sprites) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    // Paper of another shape or size gets the same page, shrunk or enlarged.
    const QSizeF size = paperSize(handout);
    const double scale = std::min(device.width() / size.width(), device.height() / size.height());
    painter.scale(scale, scale);
    const PaperPages pages = pagesOf(handout);
    for (const PaperPage& page : pages) {
        if (&page != &pages.front() && !device.newPage()) {
            return false;
        }
        paintPaperPage(painter, {{}, size}, handout, sprites, page);
    }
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
