#pragma once

#include <QColor>
#include <QMap>
#include <QString>

#include "app/play/preferences.h"
#include "core/setup.h"

namespace vimanam {

/// The dark line of the sprites, which is the same in every theme.
inline constexpr QColor outlineInk(0x2B, 0x1A, 0x12);

/// The colours that change with the theme.
struct Theme {
    ThemeName name = ThemeName::Cloth;

    // Panels, dialogs and menus.
    QColor table{0x33, 0x20, 0x15};
    QColor panel{0xFA, 0xF1, 0xDC};
    QColor card{0xFF, 0xFF, 0xFF};
    QColor quiet{0xEE, 0xE2, 0xC6};
    QColor line{0xD8, 0xC3, 0x98};
    QColor ink{0x2B, 0x1A, 0x12};
    QColor softInk{0x63, 0x4C, 0x3C};
    QColor mutedInk{0x72, 0x5F, 0x4C};
    QColor accent{0x9C, 0x2B, 0x22};
    QColor accentInk{0x9C, 0x2B, 0x22};
    QColor onAccent{0xFF, 0xFA, 0xEC};
    QColor highlight{0xE9, 0xA4, 0x26};
    QColor guide{0x0B, 0x7A, 0x53};
    QColor guideTint{0xD9, 0xEF, 0xE1};
    QColor onGuide{0xFF, 0xFF, 0xFF};
    QColor mat{0x24, 0x40, 0x7A};
    QColor onMat{0xFB, 0xF3, 0xDE};

    // The board.
    QColor cloth{0xF0, 0xE1, 0xBD};
    QColor border{0x9C, 0x2B, 0x22};
    QColor square{0xFB, 0xF3, 0xDE};
    QColor safeSquare{0x9C, 0x2B, 0x22};
    QColor boardInk{0x2B, 0x1A, 0x12};
    QColor boardGuide{0x0B, 0x7A, 0x53};
    QColor stone{0xD9, 0xBC, 0x8C};
    QColor serpent{0x8D, 0xB3, 0x8A};
    QColor serpentBand{0x74, 0xA0, 0x7A};

    /// No ornament and no shading, for a washed-out screen or a printer.
    bool plain = false;
    /// How much thicker than usual the board's lines are.
    double lineWeight = 1;

    [[nodiscard]] static Theme named(ThemeName name);
    /// The colours by the names that the style sheet uses.
    [[nodiscard]] QMap<QString, QColor> widgetColours() const;
};

/// The main colour of a seat's pieces.
[[nodiscard]] QColor seatColour(Colour colour);
/// A shade of it that shows as a line on `ground`.
[[nodiscard]] QColor seatLineColour(Colour colour, const QColor& ground);
/// `part` of the way from one colour to the other.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, double part);
[[nodiscard]] QColor translucent(QColor colour, double opacity);

}  // namespace vimanam
