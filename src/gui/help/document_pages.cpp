#include <QCoreApplication>
#include <QDir>
#include <QLabel>

#include "app/app_model.h"
#include "app/learn/lesson.h"
#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "classroom/lesson_plan.h"
#include "gui/help/help_pages.h"
#include "gui/help/pictures.h"
#include "gui/material/teaching_material.h"

// The pages about the lessons and about the program.
namespace vimanam {
namespace {

class AboutPage {
    Q_DECLARE_TR_FUNCTIONS(AboutPage)
};

}  // namespace

void writeTeaching(ReadingDialog& dialog) {
    dialog.addText(clickerAdvice());
    dialog.addText(
        AboutPage::tr("This page has the answers, so read it before the class comes. Each lesson’s "
                      "pack has it on paper."));
    for (const LessonPlan& plan : lessonPlans()) {
        dialog.addWidget(ReadingDialog::label(lessonWords(plan.title), "title"));
        dialog.addText(sentences({lessonWords(plan.about), lessonWords(plan.needs)}));
        int minute = 0;
        for (const PlanStep& step : plan.steps) {
            dialog.addHeading(
                filled(AboutPage::tr("Minutes %1 to %2: %3"),
                       {QString::number(minute), QString::number(minute + step.minutes),
                        lessonWords(step.title)}));
            dialog.addText(lessonWords(step.doing));
            if (!step.answer.empty()) {
                dialog.addWidget(ReadingDialog::label(lessonWords(step.answer), "reply"));
            }
            minute += step.minutes;
        }
    }
}

void writeAbout(ReadingDialog& dialog) {
    dialog.addIllustrated(
        spritePicture({"coin-gold", "cowrie-1", "coin-indigo"},
                      AboutPage::tr("Two coins and a cowrie shell")),
        filled(AboutPage::tr("Version %1"), {VIMANAM_VERSION}),
        {AboutPage::tr("A race of coins and cowrie shells from South India, with two companions."),
         AboutPage::tr("It is free to use and share, and it never uses the internet.")});
    dialog.addHeading(AboutPage::tr("Credits"));
    dialog.addText(AboutPage::tr(
        "The classic rules are those published by Kreedaa Kaushalya, Mysore, and the Beads rules "
        "are "
        "those published for BEAD. Amdavad and Kundalini’s Coil follow their published rules too. "
        "The pictures, sounds and words were made for this program."));
    dialog.addText(
        filled(AboutPage::tr(
                   "It is built with Qt %1, under the GNU Lesser General Public License, version "
                   "3; CLI11, under the three-clause BSD licence; and Boost, under the Boost "
                   "Software License. On Windows it plays sound with miniaudio, under the MIT No "
                   "Attribution licence. It uses the Noto fonts, under the SIL Open Font License."),
               {qVersion()}));
    dialog.addHeading(AboutPage::tr("Translations"));
    dialog.addText(AboutPage::tr(
        "The translations were made by a computer model, and no native speaker has checked them."));
    dialog.addText(filled(
        AboutPage::tr("To correct one, open your language’s file from the program’s “translations” "
                      "folder in the free program Qt Linguist. Change the words, choose File and "
                      "then Release As, and save the result in %1. Then start Vimanam again."),
        {QDir::toNativeSeparators(Folders::standard().data + "/translations")}));
    dialog.addHeading(AboutPage::tr("Licence"));
    for (const QString& paragraph : embeddedText(":/LICENSE").split("\n\n")) {
        dialog.addSmallPrint(paragraph.simplified());
    }
}

}  // namespace vimanam
