#pragma once

#include <QFont>
#include <QPageLayout>
#include <QString>

#include <cstdint>

#include "core/setup.h"
#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

class QPagedPaintDevice;

namespace vimanam {

/// One page to print.
struct Handout {
    enum class Kind : std::uint8_t { BoardPage, RulesPage, TallyPage };

    /// The rules, and the colour of each seat.
    Setup setup;
    Kind kind = Kind::BoardPage;
    /// Whose it is, as typed. It may be empty.
    QString name;
    int shells = 6;
    int throwsAsked = 30;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool colour = true;
};

/// Pages are painted in units of half a point.
inline constexpr double paperUnitsPerInch = 144;

[[nodiscard]] QString handoutTitle(const Handout& handout);
[[nodiscard]] QPageLayout handoutLayout(const Handout& handout);

/// Paints it inside the margins, in paper units.
void paintHandout(QPainter& painter, const QRectF& area, const Handout& handout,
                  const Sprites& sprites);
/// Fits it to the device's own paper. Returns false if the device cannot be painted on.
[[nodiscard]] bool printHandout(QPagedPaintDevice& device, const Handout& handout,
                                const Sprites& sprites);
[[nodiscard]] QByteArray handoutPdf(const Handout& handout, const Sprites& sprites);

}  // namespace vimanam
