#include "app/wording/sentences.h"

#include <QCoreApplication>

#include <algorithm>

namespace vimanam {

QString filled(const QString& pattern, const QStringList& values) {
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int place =
            pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (place >= 1 && place <= values.size()) {
            text += values[place - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(' ');
}

QString listText(QStringList items) {
    if (items.size() < 2) {
        return items.value(0);
    }
    const QString last = items.takeLast();
    return filled(QCoreApplication::translate("Sentences", "%1 and %2"), {items.join(", "), last});
}

QString numberText(int number) {
    return QString::number(number).replace('-', QChar(0x2212));
}

int shownPercent(double chance) {
    return chance <= 0 || chance >= 1 ? qRound(chance) * 100
                                      : std::clamp(qRound(chance * 100), 1, 99);
}

QString percentText(double chance) {
    return QCoreApplication::translate("Sentences", "%1%").arg(shownPercent(chance));
}

QString clockText(int seconds) {
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString messageText(const Message& message) {
    QStringList values;
    for (const std::string& argument : message.arguments) {
        values << QString::fromStdString(argument);
    }
    return filled(QCoreApplication::translate(message.context, message.pattern), values);
}

QString errorText(const InputError& error) {
    const QString cause = messageText(error.message());
    const std::optional<int> line = error.line();
    return line ? filled(QCoreApplication::translate("Sentences", "Line %1: %2"),
                         {QString::number(*line), cause})
                : cause;
}

QString EnglishPlurals::translate(const char* /*context*/, const char* source,
                                  const char* /*comment*/, int count) const {
    if (count < 0) {
        return {};
    }
    return QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s");
}

}  // namespace vimanam
