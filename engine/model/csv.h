#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace engine {

/// A table as a spreadsheet reads it: UTF-8 with a byte order mark, and every cell quoted. A cell
/// that a spreadsheet would take for a formula gets an apostrophe in front, unless it is a number.
inline QByteArray toCsv(const QList<QStringList>& rows)
{
    static const QRegularExpression formula(R"(^(?!-\d+\z)(\s*[=+\-@＝＋－＠]|[\t\r\n]))");
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        for (QString& cell : row) {
            const QString guard = formula.match(cell).hasMatch() ? "'" : "";
            cell = u'"' + guard + cell.replace(u'"', "\"\"") + u'"';
        }
        text += row.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace engine
