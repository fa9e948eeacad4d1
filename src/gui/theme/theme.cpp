#include "gui/theme/theme.h"

#include <array>

namespace vimanam {
namespace {

Theme darkTheme() {
    return {.name = ThemeName::Dark,
            .table = QColor(0x12, 0x0F, 0x12),
            .panel = QColor(0x26, 0x21, 0x26),
            .card = QColor(0x38, 0x31, 0x37),
            .quiet = QColor(0x2E, 0x28, 0x2E),
            .line = QColor(0x62, 0x55, 0x58),
            .ink = QColor(0xF6, 0xEC, 0xD6),
            .softInk = QColor(0xCD, 0xBF, 0xA8),
            .mutedInk = QColor(0xAA, 0x9E, 0x92),
            .accent = QColor(0xB0, 0x39, 0x2C),
            .accentInk = QColor(0xF2, 0xB9, 0x50),
            .guide = QColor(0x14, 0x84, 0x5B),
            .guideTint = QColor(0x1F, 0x45, 0x38),
            .mat = QColor(0x1D, 0x31, 0x5E),
            .cloth = QColor(0x1A, 0x15, 0x16),
            .border = QColor(0x70, 0x20, 0x1B),
            .square = QColor(0x2B, 0x25, 0x23),
            .safeSquare = QColor(0x86, 0x27, 0x20),
            .boardInk = QColor(0xD9, 0xC7, 0x9E),
            .boardGuide = QColor(0x4F, 0xE0, 0xA5),
            .stone = QColor(0x4A, 0x40, 0x3A),
            .serpent = QColor(0x37, 0x5A, 0x46),
            .serpentBand = QColor(0x2B, 0x49, 0x39)};
}

Theme projectorTheme() {
    return {.name = ThemeName::Projector,
            .table = QColor(0xE2, 0xDE, 0xD6),
            .panel = Qt::white,
            .quiet = QColor(0xEC, 0xEA, 0xE4),
            .line = QColor(0x55, 0x55, 0x55),
            .ink = Qt::black,
            .softInk = QColor(0x2A, 0x2A, 0x2A),
            .mutedInk = QColor(0x62, 0x62, 0x62),
            .onAccent = Qt::white,
            .highlight = QColor(0xD0, 0x80, 0x00),
            .guide = QColor(0x00, 0x63, 0x3F),
            .mat = QColor(0x16, 0x2C, 0x60),
            .onMat = Qt::white,
            .cloth = Qt::white,
            .square = Qt::white,
            .boardInk = Qt::black,
            .boardGuide = QColor(0x00, 0x63, 0x3F),
            .stone = Qt::white,
            .serpent = QColor(0xE6, 0xF3, 0xE2),
            .serpentBand = QColor(0xC5, 0xE0, 0xC2),
            .plain = true,
            .lineWeight = 2};
}

}  // namespace

Theme Theme::named(ThemeName name) {
    if (name == ThemeName::Cloth) {
        return {};
    }
    return name == ThemeName::Dark ? darkTheme() : projectorTheme();
}

QMap<QString, QColor> Theme::widgetColours() const {
    return {{"table", table},       {"panel", panel},         {"card", card},
            {"quiet", quiet},       {"line", line},           {"ink", ink},
            {"softInk", softInk},   {"mutedInk", mutedInk},   {"accent", accent},
            {"onAccent", onAccent}, {"accentInk", accentInk}, {"highlight", highlight},
            {"guide", guide},       {"guideTint", guideTint}};
}

QColor seatColour(Colour colour) {
    static constexpr std::array<QRgb, allColours.size()> colours{0xE9A426, 0x24407A, 0xEFE9DA,
                                                                 0x1F7A43, 0xF29BBB, 0x6F2A80};
    return colours[static_cast<std::size_t>(colour)];
}

QColor seatLineColour(Colour colour, const QColor& ground) {
    const bool onLight = ground.lightness() > 128;
    if (isLight(colour) != onLight) {
        return seatColour(colour);
    }
    return onLight ? blend(seatColour(colour), Qt::black, colour == Colour::White ? 0.5 : 0.28)
                   : blend(seatColour(colour).lighter(170), Qt::white, 0.3);
}

QColor blend(const QColor& from, const QColor& to, double part) {
    const auto mix = [part](int a, int b) { return qRound(a + ((b - a) * part)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor translucent(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

}  // namespace vimanam
