#include "gui/classroom/teaching_material.h"

#include <QDir>

#include "app/learn/lesson.h"
#include "app/storage/files.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

void translateInPlace(std::initializer_list<std::string*> texts) {
    for (std::string* const text : texts) {
        *text = lessonWords(*text).toStdString();
    }
}

}  // namespace

std::vector<Card> standardCards() {
    std::vector<Card> cards =
        settledCards(parseSpreadsheet(embeddedText(":/cards/standard.csv").toStdString())).value();
    for (Card& card : cards) {
        translateInPlace({&card.text, &card.answer});
    }
    return cards;
}

std::vector<PreparedPosition> preparedPositions() {
    std::vector<PreparedPosition> positions;
    for (const QFileInfo& file : QDir(":/positions").entryInfoList(QDir::Files, QDir::Name)) {
        PreparedPosition& position = positions.emplace_back(
            parsePrepared(catalogue(), embeddedText(file.filePath()).toStdString()));
        translateInPlace({&position.title, &position.question, &position.answer});
    }
    return positions;
}

}  // namespace vimanam
