#include "gui/board/picture_file.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

#include "app/storage/files.h"

namespace vimanam {
namespace {

void paintPictureOn(QPaintDevice& device, const ExportedPicture& picture, double scale) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    picture.paint(painter);
}

}  // namespace

std::optional<QString> savePicture(const QString& path, const ExportedPicture& picture) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(picture.size);
        svg.setViewBox(QRect({}, picture.size));
        svg.setTitle(picture.title);
        svg.setDescription("Vimanam");
        paintPictureOn(svg, picture, 1);
    } else {
        QImage image(picture.size * 2, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        paintPictureOn(image, picture, 2);
        image.save(&bytes, "PNG");
    }
    return writeAtomically(path, bytes.data());
}

}  // namespace vimanam
