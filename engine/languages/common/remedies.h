#pragma once

#include "engine/system/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace engine {

/// The text as a string literal, which reads the same in JavaScript and in Java.
inline QString asLiteral(const QString& text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact))
        .sliced(1)
        .chopped(1);
}

/// Advice on how to skip a row that holds no data, such as a header. `statement` is the code that
/// leaves the mapper early in the job's language.
inline QString adviceToPassOver(const QString& statement)
{
    return fill(Tr::tr("To pass over such a line, start the mapper with: %1"), statement);
}

} // namespace engine
