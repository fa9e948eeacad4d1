#pragma once

#include <QLocale>
#include <QString>
#include <QStringList>
#include <QTranslator>

#include <array>
#include <functional>
#include <string_view>

namespace vimanam {

struct Language {
    std::string_view code;
    /// In its own script, in UTF-8.
    const char* name;
};

/// English comes first.
inline constexpr std::array<Language, 6> languages{{{"en", "English"},
                                                    {"kn", "ಕನ್ನಡ"},
                                                    {"ta", "தமிழ்"},
                                                    {"te", "తెలుగు"},
                                                    {"hi", "हिन्दी"},
                                                    {"gu", "ગુજરાતી"}}};

[[nodiscard]] bool isLanguage(const QString& code);

/// The code that was chosen or, without one, that of the system's first language. A second choice
/// never counts, since English may well be a better one.
[[nodiscard]] QString languageFor(const QString& chosen, const QStringList& systemLanguages);

/// For dates and numbers in that language. Its digits are Western, whatever the system's are.
[[nodiscard]] QLocale localeFor(const QString& code, const QLocale& system);

/// A translation that inEnglish() can put aside.
class Translation : public QTranslator {
public:
    [[nodiscard]] QString translate(const char* context, const char* source, const char* comment,
                                    int count) const override;
};

/// The words that `say` gives in English, whatever the language is.
[[nodiscard]] QString inEnglish(const std::function<QString()>& say);

}  // namespace vimanam
