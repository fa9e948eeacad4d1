#pragma once

#include <QPageLayout>
#include <QPageSize>
#include <QPainter>
#include <QString>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "classroom/cards.h"
#include "classroom/lesson_plan.h"
#include "classroom/prepared.h"
#include "classroom/shell_class.h"
#include "core/error.h"
#include "core/setup.h"
#include "gui/theme/sprites.h"
class QPagedPaintDevice;

namespace vimanam {

/// Something to print, of one page or more.
struct Handout {
    enum class Kind : std::uint8_t {
        BoardPage,
        RulesPage,
        TallyPage,
        Worksheets,
        AnswerKey,
        FloorPack,
        LessonPack
    };

    /// The rules, and the colour of each seat.
    Setup setup;
    Kind kind = Kind::BoardPage;
    /// Whose it is, as typed. It may be empty.
    QString name;
    int shells = 6;
    int throwsAsked = 30;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool colour = true;
    /// Every text comes in English too, if the program speaks another language.
    bool withEnglish = false;

    /// Of a lesson's pack, with how many numbered tally sheets it holds.
    LessonPlan plan;
    int sheets = 1;
    /// For worksheets and their answers.
    std::vector<PreparedPosition> positions;
    /// To cut out, with the floor plan.
    std::vector<Card> cards;

    /// Each gives words as they are to be printed, in one language or two.
    [[nodiscard]] QString say(const std::function<QString()>& words) const;
    [[nodiscard]] QString say(const Message& message) const;
    [[nodiscard]] QString sayLesson(const std::string& source) const;
};

/// Pages are painted in units of half a point.
inline constexpr double paperUnitsPerInch = 144;

/// A handout for the class, on the paper that is usual here.
[[nodiscard]] Handout handoutFor(const ShellClass& shellClass, Setup setup);
/// Turns it into the pack of a lesson, with the rules that the lesson plays.
void makePack(Handout& handout, const LessonPlan& plan);

[[nodiscard]] QString handoutTitle(const Handout& handout);
[[nodiscard]] QPageLayout handoutLayout(const Handout& handout);
/// At least one.
[[nodiscard]] int pageCount(const Handout& handout);

/// Paints one page inside the margins, in paper units.
void paintHandout(QPainter& painter, const QRectF& area, const Handout& handout,
                  const Sprites& sprites, int page = 0);
/// Fits it to the device's own paper. Returns false if the device cannot be painted on.
[[nodiscard]] bool printHandout(QPagedPaintDevice& device, const Handout& handout,
                                const Sprites& sprites);
[[nodiscard]] QByteArray handoutPdf(const Handout& handout, const Sprites& sprites);

}  // namespace vimanam
