#include <QCoreApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/help/help_pages.h"
#include "gui/help/pictures.h"
#include "gui/theme/look.h"

// The pages that show files of the source tree, which are embedded as they are.
namespace vimanam {
namespace {

class AboutPage {
    Q_DECLARE_TR_FUNCTIONS(AboutPage)
};

/// Without the title, which the dialog has, and without links and pictures, which lead out of it.
QString standaloneMarkdown(QString text) {
    return text.remove(QRegularExpression(R"(\A# .*\n)"))
        .remove(QRegularExpression(R"(!\[[^\]]*\]\([^)]*\))"))
        .replace(QRegularExpression(R"(\[([^\]]*)\]\([^)]*\))"), "\\1");
}

}  // namespace

void writeTeaching(ReadingDialog& dialog) {
    const Look& look = Look::of(&dialog);
    QTextDocument document;
    document.setDefaultFont(look.font(15));
    document.setMarkdown(standaloneMarkdown(embeddedText(":/docs/teaching.md")));
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 0 ? 16 : 4);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* const frame : document.rootFrame()->childFrames()) {
        if (auto* const table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(look.theme().line);
            format.setCellPadding(6);
            table->setFormat(format);
        }
    }
    QLabel* const page = ReadingDialog::label({});
    page->setTextFormat(Qt::RichText);
    page->setTextInteractionFlags(Qt::NoTextInteraction);
    page->setText(document.toHtml());
    dialog.addWidget(page);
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
    dialog.addHeading(AboutPage::tr("Licence"));
    for (const QString& paragraph : embeddedText(":/LICENSE").split("\n\n")) {
        dialog.addSmallPrint(paragraph.simplified());
    }
}

}  // namespace vimanam
