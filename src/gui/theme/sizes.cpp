#include "gui/theme/sizes.h"

#include <algorithm>

namespace vimanam {

double textScale(const Preferences& preferences, QSize window) {
    if (preferences.classroom) {
        // Whole pixels, so that dragging the window's edge does not restyle it at every step.
        const int usual = preferences.largerText ? 23 : 20;
        const int text = std::min(window.width() * usual / 1024, window.height() * usual / 768);
        return std::max(text, usual * 3 / 4) / 15.0;
    }
    const bool roomy = window.width() >= 1600 && window.height() >= 960;
    return (roomy ? 1.2 : 1) * (preferences.largerText ? 1.25 : 1);
}

int pageMargin(int height) {
    return std::clamp(height / 70, 6, 16);
}

}  // namespace vimanam
