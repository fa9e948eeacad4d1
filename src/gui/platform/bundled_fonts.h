#pragma once

#include <QString>

namespace vimanam {

/// Makes the fonts in a folder usable, and the first to be tried for a letter that Noto Sans or
/// Noto Serif lacks. A package brings such a folder to a system that has no Noto fonts of its own.
void addBundledFonts(const QString& folder);

}  // namespace vimanam
