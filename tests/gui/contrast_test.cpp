#include <gmock/gmock.h>

#include <QIcon>
#include <QImage>

#include <cmath>

#include "gui/theme/theme.h"

namespace vimanam {
namespace {

/// As WCAG 2 defines them.
double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
           (0.0722 * linear(colour.blueF()));
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST(Contrast, EveryInkReadsOnItsGroundsInEveryTheme) {
    for (const ThemeName name : {ThemeName::Cloth, ThemeName::Dark, ThemeName::Projector}) {
        const Theme theme = Theme::named(name);
        const std::vector<QColor> surfaces{theme.panel, theme.card, theme.quiet};
        const std::vector<std::pair<QColor, std::vector<QColor>>> uses{
            {theme.ink, {theme.panel, theme.card, theme.quiet, theme.guideTint, theme.cloth}},
            {theme.softInk, {theme.panel, theme.card, theme.quiet, theme.guideTint}},
            {theme.mutedInk, surfaces},
            {theme.accentInk, {theme.panel, theme.card, theme.guideTint, theme.cloth}},
            {theme.onAccent, {theme.accent}},
            {theme.onGuide, {theme.guide}},
            {theme.onMat, {theme.mat.lighter(122)}},
            {theme.boardInk, {theme.square, theme.serpent, theme.serpentBand}}};
        for (const auto& [ink, grounds] : uses) {
            for (const QColor& ground : grounds) {
                EXPECT_GE(contrast(ink, ground), 4.5)
                    << ink.name().toStdString() << " on " << ground.name().toStdString();
            }
        }
    }
}

TEST(Contrast, AnyLightSideDiffersFromAnyDarkOneInGreyscale) {
    for (const Colour one : allColours) {
        for (const Colour other : allColours) {
            if (isLight(one) && !isLight(other)) {
                EXPECT_GE(contrast(seatColour(one), seatColour(other)), 2.4);
            }
        }
    }
}

// Some systems pack Qt's SVG plug-ins apart, and without them ticks and arrows are blank.
TEST(Icons, CanBeDrawn) {
    EXPECT_FALSE(QImage(":/themes/tick.svg").isNull());
    EXPECT_FALSE(QIcon(":/art/icon.svg").pixmap(32).isNull());
}

}  // namespace
}  // namespace vimanam
