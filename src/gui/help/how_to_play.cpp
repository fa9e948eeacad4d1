#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>

#include "gui/help/help_pages.h"
#include "gui/help/pictures.h"

namespace vimanam {
namespace {

class HowToPlay {
    Q_DECLARE_TR_FUNCTIONS(HowToPlay)

public:
    static void addThrows(QGridLayout& table, const Dice& dice, const std::vector<ThrowRow>& rows) {
        int column = 0;
        for (const QString& heading :
             {tr("You see"), tr("It counts"), tr("What you do"), tr("Chance")}) {
            table.addWidget(ReadingDialog::label(heading, "soft"), 0, column++);
        }
        int line = 0;
        for (const ThrowRow& row : rows) {
            table.addWidget(throwPicture(dice, row), ++line, 0);
            table.addWidget(
                ReadingDialog::label(QString::number(row.outcome.thrown.value), "heading"), line, 1,
                Qt::AlignCenter);
            table.addWidget(ReadingDialog::label(effectText(row)), line, 2);
            table.addWidget(new QLabel(row.chance), line, 3);
        }
        table.setColumnStretch(2, 1);
    }
};

}  // namespace

void writeHowToPlay(ReadingDialog& dialog, const std::shared_ptr<const Rules>& rules) {
    const RulesText text = rulesText(*rules);
    dialog.addSmallPrint(text.oursNote);
    for (const RuleSection& section : text.sections) {
        QStringList lines;
        for (const RuleLine& line : section.lines) {
            lines << markedText(line);
        }
        if (section.topic == RuleTopic::Aim) {
            lines << text.boardNote;
        }
        dialog.addIllustrated(topicPicture(rules, section.topic), section.title, lines);
        if (section.topic == RuleTopic::Throwing) {
            HowToPlay::addThrows(dialog.addTable(), rules->dice(), text.throws);
        }
    }
}

}  // namespace vimanam
