#include "engine/stages/input/text_file.h"

#include "engine/model/limits.h"
#include "engine/system/text.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace engine {

Result<QString> readTextFile(const QString& path, const QString& encoding)
{
    return catchFailure([&] {
        QFile file(path);
        if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
            refuse(fill(Tr::tr("Cannot read %1: there is no such readable file"), path));
        if (file.size() > limits::jobBytes)
            refuse(fill(Tr::tr("%1 is larger than %2 MB"), path, limits::jobBytes / megabyte));
        const QByteArray bytes = file.readAll();
        const auto marked = QStringConverter::encodingForData(bytes);
        const QByteArray name
            = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.toUtf8();
        QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
        QString code = decoder.isValid() ? decoder.decode(bytes) : QString();
        if (!decoder.isValid() || decoder.hasError()) {
            const qsizetype line
                = code.left(code.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
            refuse(fill(Tr::tr("Line %1 of %2 is not valid %3 text"), line, path, QString(name)),
                   Tr::tr("Save the file as UTF-8."));
        }
        return code.replace("\r\n", "\n").replace(u'\r', u'\n');
    });
}

QString decodeStart(const QByteArray& head, const QString& encoding)
{
    const auto marked = QStringConverter::encodingForData(head);
    QStringDecoder decoder = marked || encoding.isEmpty()
        ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
        : QStringDecoder(qPrintable(encoding));
    return decoder.isValid() ? QString(decoder.decode(head)) : QString();
}

bool readsAs(const QByteArray& head, const QString& encoding, bool isWholeFile)
{
    // The last character of a head may be cut in two.
    QStringDecoder decoder(qPrintable(encoding),
                           isWholeFile ? QStringConverter::Flag::Stateless
                                       : QStringConverter::Flag::Default);
    return decoder.isValid() && !QString(decoder.decode(head)).contains(QChar::Null)
        && !decoder.hasError();
}

bool isAscii(const QByteArray& bytes)
{
    return std::ranges::all_of(bytes, [](char byte) { return static_cast<qint8>(byte) >= 0; });
}

} // namespace engine
