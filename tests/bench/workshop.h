#pragma once

#include "engine/stages/input/generated_input.h"
#include "tests/bench/bench.h"
#include "tests/support/jobs.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTemporaryFile>

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

/// Runs a whole process under GNU time, which gives the peak memory of the largest one in its tree.
inline Cost measure(const QString& program, const QStringList& arguments, int expectedStatus = 0)
{
    QTemporaryFile peak;
    peak.open();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = millisecondsFor([&] {
        process.start("/usr/bin/time",
                      QStringList{"-q", "-f", "%M", "-o", peak.fileName(), program} + arguments);
        process.waitForFinished(-1);
    });
    if (process.exitCode() != expectedStatus)
        qFatal("%s failed: %s", qPrintable(arguments.join(u' ')),
               process.readAllStandardError().constData());
    return {milliseconds / 1000, readFile(peak.fileName()).trimmed().toDouble() / 1024};
}

inline QStringList defines(const QString& settings)
{
    QStringList arguments;
    for (const QString& setting : settings.split(u' ', Qt::SkipEmptyParts))
        arguments << "-D" + setting;
    return arguments;
}

inline QString decimal(double value, int places)
{
    return QString::number(value, 'f', places);
}

class Workshop {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    [[nodiscard]] QString input(const QString& recipe) const
    {
        QFile::remove(path("input"));
        engine::generateInput(recipe, path("input"));
        return path("input");
    }

    [[nodiscard]] Cost run(const QString& code, const QString& input, const QString& settings,
                           const QString& name = "job.js") const
    {
        QDir(path("ours")).removeRecursively();
        return measure(programPath(),
                       QStringList{"run", writeFile(path(name), code.toUtf8()), input, path("ours")}
                           + defines(settings));
    }

private:
    QTemporaryDir m_folder;
};

inline void printCost(const QString& what, const Cost& cost)
{
    printRow({what, decimal(cost.seconds, 2), decimal(cost.megabytes, 0)});
}
