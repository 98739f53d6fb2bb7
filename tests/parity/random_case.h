#pragma once

#include "engine/model/settings.h"

#include "tests/parity/dice.h"

#include <QMap>

/// A job, its input files and its settings, all decided by a seed.
struct RandomCase {
    QString job;  ///< The name of a JavaScript file and of its twin in Twins.java.
    QString code; ///< Empty if only Java has such a job.
    QMap<QString, QByteArray> files;
    engine::Properties settings;
    QStringList arguments{}; ///< Only a case of Streaming has any.
};

RandomCase randomCase(quint32 seed);

/// A case of Hadoop Streaming. Its settings are among its arguments, which lack the input and the
/// output.
[[nodiscard]] RandomCase randomStreamingCase(quint32 seed);

// What both kinds of case are made of.
using LineMaker = QString (*)(Dice&);
[[nodiscard]] QString anyWords(Dice& dice);
/// Adds files of such lines, and the settings of the buffer, the splits, the merges and
/// compression.
void addInputAndSettings(Dice& dice, RandomCase& drawn, LineMaker line, bool runsMapOnly);
