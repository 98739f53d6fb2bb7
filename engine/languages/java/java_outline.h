#pragma once

#include <QStringList>

namespace engine {

/// What a Java file declares, as far as its text shows without compiling it.
struct JavaOutline {
    explicit JavaOutline(const QString& text);

    QString bare; ///< The text with its comments and the insides of its strings blanked.
    QString package;
    QStringList topClasses; ///< The public one first.
    QStringList allClasses;
    QString mainClass; ///< The top class in which there is a `main`, with its package; or empty.
};

} // namespace engine
