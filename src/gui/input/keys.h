#pragma once

#include <Qt>

namespace vimanam {

/// A keyboard has two.
[[nodiscard]] constexpr bool isEnterKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

}  // namespace vimanam
