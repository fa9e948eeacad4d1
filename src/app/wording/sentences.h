#pragma once

#include <QString>
#include <QStringList>
#include <QTranslator>

#include "core/error.h"

namespace vimanam {

/// Puts the values in for %1, %2... in one pass, so a name that holds "%2" stays as typed. The
/// pattern need not use them all.
[[nodiscard]] QString filled(const QString& pattern, const QStringList& values);

/// Whole sentences one after another, without the empty ones and repeats.
[[nodiscard]] QString sentences(QStringList parts);

/// As in "A, B and C".
[[nodiscard]] QString listText(QStringList items);

/// With a true minus sign.
[[nodiscard]] QString numberText(int number);

/// A chance from 0 to 1 in whole percent, which says 0 and 100 only of what is certain.
[[nodiscard]] QString percentText(double chance);
/// The number in that text.
[[nodiscard]] int shownPercent(double chance);

/// As in "4:05".
[[nodiscard]] QString clockText(int seconds);

[[nodiscard]] QString messageText(const Message& message);
/// With the line, if it has one.
[[nodiscard]] QString errorText(const InputError& error);

/// Chooses between "square" and "squares" for a source text that says "%n square(s)". Install it
/// before any translation, which then takes precedence.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* context, const char* source, const char* comment,
                                    int count) const override;
};

}  // namespace vimanam
