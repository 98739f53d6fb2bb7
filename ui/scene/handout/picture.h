#pragma once

#include <QByteArray>
#include <QSize>
#include <QString>

#include <functional>

class QMimeData;
class QPainter;

namespace ui {

/// Something to draw, on a page or several.
struct Picture {
    QSize size;
    std::function<void(QPainter&, int page)> paint;
    int pages = 1; ///< Only a PDF has more than the first.
    QString title{};
    qreal pixelRatio = 1; ///< A PNG has so many pixels for each unit of `size`.
};

/// A file's bytes. `suffix` is png, svg or pdf; the last two are vectors, with their text as text.
[[nodiscard]] QByteArray encodePicture(const Picture& picture, const QString& suffix);

/// The picture for the clipboard, as PNG, SVG and PDF. The program that pastes it picks the best
/// form that it supports.
[[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(const Picture& picture);

} // namespace ui
