#include "gui/material/teaching_material.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <optional>
#include <string>
#include <utility>

#include "app/storage/files.h"
#include "classroom/deck_memory.h"
#include "classroom/marks.h"
#include "core/error.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

std::vector<std::string> embeddedTexts(const QString& folder) {
    std::vector<std::string> texts;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        texts.push_back(embeddedText(file.filePath()).toStdString());
    }
    return texts;
}

}  // namespace

std::vector<Card> standardCards() {
    return settledCards(parseSpreadsheet(embeddedText(":/cards/standard.csv").toStdString()))
        .value();
}

std::vector<PreparedPosition> preparedPositions() {
    std::vector<PreparedPosition> positions;
    for (const std::string& text : embeddedTexts(":/positions")) {
        positions.push_back(parsePrepared(catalogue(), text));
    }
    return positions;
}

std::vector<LessonPlan> lessonPlans() {
    std::vector<LessonPlan> plans;
    for (const std::string& text : embeddedTexts(":/teaching")) {
        plans.push_back(parseLessonPlan(text));
    }
    return plans;
}

PositionShelf::Contents allPositions(const PositionShelf& shelf) {
    PositionShelf::Contents all;
    for (PreparedPosition& position : preparedPositions()) {
        all.positions.push_back({std::move(position), {}});
    }
    const PositionShelf::Contents own = shelf.read();
    all.positions.insert(all.positions.end(), own.positions.begin(), own.positions.end());
    all.troubles = own.troubles;
    return all;
}

Spreadsheet cardSheet(const QString& file, const QString& pasted) {
    return file.isEmpty()
               ? parseSpreadsheet(QByteArray::fromBase64(pasted.toLatin1()).toStdString())
               : readSpreadsheet(nativePath(file));
}

std::vector<Card> deckInUse(const Preferences& preferences) {
    if (preferences.cardFile.isEmpty() && preferences.pastedCards.isEmpty()) {
        return standardCards();
    }
    try {
        const Spreadsheet sheet = cardSheet(preferences.cardFile, preferences.pastedCards);
        const std::optional<Choices> choices =
            recalledChoices(sheet, preferences.cardMarks.toStdString());
        return (choices ? settledCards(sheet, *choices) : std::nullopt).value_or(standardCards());
    } catch (const InputError&) {
        return standardCards();  // Turning challenges on says why.
    }
}

QString clickerAdvice() {
    return QCoreApplication::translate(
        "TeachingMaterial",
        "Press Classroom on the first screen, and then the lesson. Go forward with a clicker or "
        "Page Down, and back with Page Up. You can leave, and come back to the same step.");
}

}  // namespace vimanam
