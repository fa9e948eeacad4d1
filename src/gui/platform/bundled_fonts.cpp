#include "gui/platform/bundled_fonts.h"

#include <QDir>
#include <QFont>
#include <QFontDatabase>
#include <QStringList>

namespace vimanam {

void addBundledFonts(const QString& folder) {
    QStringList families;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ttf"}, QDir::Files, QDir::Name)) {
        families << QFontDatabase::applicationFontFamilies(
            QFontDatabase::addApplicationFont(file.filePath()));
    }
    QFont::insertSubstitutions("Noto Sans", families);
    QFont::insertSubstitutions("Noto Serif", families);
}

}  // namespace vimanam
