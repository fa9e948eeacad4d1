#pragma once

#include <QSize>

#include "app/storage/settings.h"

// How large things are in a window of a given size.
namespace vimanam {

/// The least in which every page still fits.
inline constexpr QSize smallestWindow(800, 520);

/// In classroom mode the usual text is 20 pixels high at 1024×768, or 23 with larger text, and
/// keeps that share of a larger or smaller window.
[[nodiscard]] double textScale(const Preferences& preferences, QSize window);

/// Around a page of that height, and between its board and its panel.
[[nodiscard]] int pageMargin(int height);

}  // namespace vimanam
