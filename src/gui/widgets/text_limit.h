#pragma once

#include <QString>

#include <functional>

class QLineEdit;

namespace vimanam {

/// Why a text will not do, or nothing if it will.
using TextRefusal = std::function<QString(const QString& text)>;

/// Turns down, whole, any typing or pasting that would make the box's text one to refuse, and says
/// why. QLineEdit's own limit would cut the text without a word.
void limitText(QLineEdit& box, TextRefusal refusal);

/// For a question or an answer of up to `most` letters.
[[nodiscard]] TextRefusal longerThan(int most);

/// Shows a few words under the box for some seconds.
void remarkOn(QLineEdit& box, const QString& words);

}  // namespace vimanam
