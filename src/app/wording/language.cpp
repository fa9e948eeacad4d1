#include "app/wording/language.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>

namespace vimanam {
namespace {

thread_local bool isEnglishWanted = false;

}  // namespace

bool isLanguage(const QString& code) {
    return std::any_of(languages.begin(), languages.end(),
                       [&code](const Language& each) { return each.code == code.toStdString(); });
}

QString languageFor(const QString& chosen, const QStringList& systemLanguages) {
    const QString code = (isLanguage(chosen) ? chosen : systemLanguages.value(0))
                             .section(QRegularExpression("[-_]"), 0, 0)
                             .toLower();
    return code.size() < 2 ? "en" : code;
}

QLocale localeFor(const QString& code, const QLocale& system) {
    const bool isIndian = code != "en" && isLanguage(code);
    const QLocale wanted = isIndian ? QLocale(code + "_IN") : system;
    if (wanted.zeroDigit() == "0" && (isIndian || wanted.language() == QLocale::English ||
                                      wanted.territory() != QLocale::India)) {
        return wanted;
    }
    return {QLocale::English,
            wanted.territory() == QLocale::India ? QLocale::India : QLocale::UnitedKingdom};
}

QString Translation::translate(const char* context, const char* source, const char* comment,
                               int count) const {
    return isEnglishWanted ? QString() : QTranslator::translate(context, source, comment, count);
}

QString inEnglish(const std::function<QString()>& say) {
    const QScopedValueRollback wanted(isEnglishWanted, true);
    return say();
}

}  // namespace vimanam
