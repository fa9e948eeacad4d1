#include "gui/input/keys.h"

#include <QKeyEvent>

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace vimanam {
namespace {

bool isDigitKey(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// What a US keyboard has where the key is, or a space for any other key.
char usKeyInPlaceOf(const QKeyEvent& press) {
#ifdef Q_OS_MACOS
    // By virtual key, from 0, which also stands for none.
    constexpr std::string_view places = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM";
    const std::size_t place = press.nativeVirtualKey();
    return place < places.size() && (place > 0 || press.spontaneous()) ? places[place] : ' ';
#else
    // Each row's first PC scan code. X11 and Wayland add 8 to it.
    constexpr std::array<std::pair<std::size_t, std::string_view>, 4> rows{
        {{2, "1234567890"}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM,"}}};
#ifdef Q_OS_WIN
    constexpr std::size_t added = 0;
#else
    constexpr std::size_t added = 8;
#endif
    for (const auto& [first, letters] : rows) {
        if (const std::size_t code = press.nativeScanCode();
            code >= first + added && code < first + added + letters.size()) {
            return letters[code - first - added];
        }
    }
    return ' ';
#endif
}

}  // namespace

int latinKey(const QKeyEvent& press) {
    constexpr int beyondLatin = 0x250;
    const int key = press.key();
    const int inPlace = static_cast<unsigned char>(usKeyInPlaceOf(press));
    if (isDigitKey(inPlace)) {
        // With Shift or AltGr the row gives signs, and some layouts keep an accent there.
        const bool plain = !press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier |
                                                           Qt::GroupSwitchModifier);
        return plain && !isDigitKey(key) && key < Qt::Key_Escape ? inPlace : key;
    }
    const bool otherScript =
        key == 0 || key == Qt::Key_unknown || (key >= beyondLatin && key < Qt::Key_Escape);
    return otherScript && inPlace != ' ' ? inPlace : key;
}

QKeyCombination commandKey(const QKeyEvent& press) {
    Qt::KeyboardModifiers held = press.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier |
                                                      Qt::AltModifier | Qt::MetaModifier);
    if (isDigitKey(press.key())) {
        held.setFlag(Qt::ShiftModifier, false);
    }
    return QKeyCombination(held,
                           isEnterKey(press.key()) ? Qt::Key_Return : press.keyCombination().key());
}

}  // namespace vimanam
