#include "app/wording/names.h"

#include <QByteArrayView>
#include <QCoreApplication>

#include "core/text.h"

namespace vimanam {
namespace {

class NameWords {
    Q_DECLARE_TR_FUNCTIONS(NameWords)
};

}  // namespace

QString shownName(std::string_view stored) {
    const std::string_view name = trimmed(stored);
    const bool fits = firstCharacters(name, longestName).size() == name.size();
    const std::string_view kept = fits ? name : firstCharacters(name, longestName - 1);
    return QString::fromUtf8(QByteArrayView(kept)).trimmed() + (fits ? "" : "…");
}

QString nameRefusal(const QString& typed) {
    return typed.toUcs4().size() <= longestName
               ? QString()
               : NameWords::tr("That is too long. A name can have up to %n letter(s).", nullptr,
                               longestName);
}

}  // namespace vimanam
