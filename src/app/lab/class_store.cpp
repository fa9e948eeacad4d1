#include "app/lab/class_store.h"

#include <QDir>
#include <QRandomGenerator>

#include "classroom/class_file.h"

namespace vimanam {

QString fileStem(const QString& name) {
    constexpr qsizetype mostCharacters = 40;
    QString stem;
    for (const char32_t character : name.toUcs4().mid(0, mostCharacters)) {
        const bool kept = QChar::isLetterOrNumber(character) || QChar::isMark(character);
        stem += kept ? QString::fromUcs4(&character, 1) : " ";
    }
    return stem.simplified();
}

std::vector<StoredFile> ClassStore::list() const {
    return newestFirst(folder_, classSuffix);
}

std::optional<StoredFile> ClassStore::latestOfToday() const {
    for (const StoredFile& file : list()) {
        if (file.saved.toLocalTime().date() == QDate::currentDate()) {
            return file;
        }
    }
    return std::nullopt;
}

QString ClassStore::freshPath(const QString& name) const {
    QString path;
    do {
        const QString mark =
            QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, '0');
        path = QDir(folder_).filePath((fileStem(name) + ' ' + mark).trimmed() +
                                      QString::fromStdString(std::string(classSuffix)));
    } while (QFileInfo::exists(path));
    return path;
}

}  // namespace vimanam
