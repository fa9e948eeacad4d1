#pragma once

#include <QKeyCombination>

class QKeyEvent;

namespace vimanam {

/// A keyboard has two.
[[nodiscard]] constexpr bool isEnterKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// The key that commands know this press by, whatever the keyboard's layout. The number row gives
/// digits, and a key of another script gives the Latin letter that is printed in its place.
[[nodiscard]] int latinKey(const QKeyEvent& press);

/// The press as a command lists it: with the keypad's keys, and a shifted digit, as the plain ones.
[[nodiscard]] QKeyCombination commandKey(const QKeyEvent& press);

}  // namespace vimanam
