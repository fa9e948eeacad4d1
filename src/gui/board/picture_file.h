#pragma once

#include <QSize>
#include <QString>

#include <functional>
#include <optional>

class QPainter;

namespace vimanam {

/// Something to save as a picture.
struct ExportedPicture {
    /// In the units that it paints in.
    QSize size;
    QString title;
    std::function<void(QPainter&)> paint;
};

/// Writes SVG if the name ends in ".svg", and otherwise PNG with two pixels to a unit. The file is
/// replaced whole or not at all. Returns the system's reason if it could not be.
[[nodiscard]] std::optional<QString> savePicture(const QString& path,
                                                 const ExportedPicture& picture);

}  // namespace vimanam
