#pragma once

#include <QMargins>
#include <QSize>

class QWidget;

// Keeping the whole window, with its frame, on a small screen.
namespace vimanam {

/// The least to allow for a window's frame, since some desktops tell its size only once it is
/// shown.
inline constexpr QMargins usualFrame(8, 32, 8, 8);

/// `scale`, if a window of size `least` fits in the room that a screen has at that scale. Otherwise
/// the largest of 100%, 125%, 150% and so on at which it does, or failing that 100%.
[[nodiscard]] double scaleThatFits(double scale, QSize room, QSize least);

/// Lowers the scale of each screen that is too small for a window of size `least`, such as 1366×768
/// at 150%. Qt reads scales only as it starts, so if this returns true, make the application anew.
[[nodiscard]] bool lowerScalesToFit(QSize least);

/// Puts a window that is not yet shown in the middle of its screen, as near to `wanted` as fits.
void fitOnScreen(QWidget& window, QSize wanted);

/// False on Wayland, where only the desktop can.
[[nodiscard]] bool canPlaceWindows();

}  // namespace vimanam
