#include "gui/widgets/text_limit.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QToolTip>
#include <QValidator>

#include <utility>

namespace vimanam {
namespace {

class RefusingValidator : public QValidator {
public:
    RefusingValidator(QLineEdit& box, TextRefusal refusal)
        : QValidator(&box), box_(box), refusal_(std::move(refusal)) {}

    State validate(QString& text, int& /*cursor*/) const override {
        const QString words = refusal_(text);
        if (words.isEmpty()) {
            return Acceptable;
        }
        remarkOn(box_, words);
        return Invalid;
    }

private:
    QLineEdit& box_;
    TextRefusal refusal_;
};

}  // namespace

void limitText(QLineEdit& box, TextRefusal refusal) {
    constexpr int pastEveryLimit = 100'000;
    box.setMaxLength(pastEveryLimit);
    box.setValidator(new RefusingValidator(box, std::move(refusal)));
}

void remarkOn(QLineEdit& box, const QString& words) {
    constexpr int millisecondsShown = 8000;
    QToolTip::showText(box.mapToGlobal(QPoint(0, box.height() * 2 / 3)), words, &box, {},
                       millisecondsShown);
}

TextRefusal longerThan(int most) {
    return [most](const QString& text) {
        return text.toUcs4().size() > most
                   ? QCoreApplication::translate(
                         "TextLimit", "That is too long. There is room for %Ln letter(s).", nullptr,
                         most)
                   : QString();
    };
}

}  // namespace vimanam
