#include "ui/scene/handout/picture.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QScreen>
#include <QSvgGenerator>

namespace ui {
namespace {

QImage imageOf(const Picture& picture)
{
    QImage image(picture.size * picture.pixelRatio, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(picture.pixelRatio, picture.pixelRatio);
    picture.paint(painter, 0);
    return image;
}

} // namespace

QByteArray encodePicture(const Picture& picture, const QString& suffix)
{
    // At the screen's resolution, fonts have the sizes that the picture was laid out with.
    const int resolution = qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "png") {
        imageOf(picture).save(&buffer, "PNG");
    } else if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(resolution);
        svg.setSize(picture.size);
        svg.setViewBox(QRect({}, picture.size));
        svg.setTitle("ShuffleScope"); // Qt 6.4 would not escape a title of the user's.
        QPainter painter(&svg);
        picture.paint(painter, 0);
        painter.end();
        // Users' text may have characters that XML has no place for, and Qt writes them as they
        // are.
        static const QRegularExpression forbidden(
            R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
        return QString(buffer.data())
            .replace(forbidden, QChar(QChar::ReplacementCharacter))
            .toUtf8();
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(picture.title);
        pdf.setCreator("ShuffleScope");
        pdf.setResolution(resolution);
        pdf.setPageSize(QPageSize(QSizeF(picture.size) / resolution, QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        for (int page = 0; page < picture.pages && (page == 0 || pdf.newPage()); ++page) {
            painter.save();
            picture.paint(painter, page);
            painter.restore();
        }
    }
    return buffer.data();
}

std::unique_ptr<QMimeData> mimeDataOf(const Picture& picture)
{
    auto data = std::make_unique<QMimeData>();
    data->setImageData(imageOf(picture));
    data->setData("image/svg+xml", encodePicture(picture, "svg"));
    data->setData("application/pdf", encodePicture(picture, "pdf"));
    return data;
}

} // namespace ui
