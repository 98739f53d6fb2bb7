#pragma once

#include "engine/languages/registry.h"
#include "engine/stages/request.h"

#include <QDir>
#include <QMap>
#include <QTemporaryDir>
#include <QTest>

/// Contents by path within a folder.
using Files = QMap<QString, QByteArray>;

[[nodiscard]] QString testsFolder();
[[nodiscard]] QString programPath();
[[nodiscard]] QByteArray readFile(const QString& path);
/// Makes the folders that it needs, and returns the path.
QString writeFile(const QString& path, const QByteArray& content);
/// Leaves out Hadoop's `.crc` files.
[[nodiscard]] Files readFolder(const QString& path);
[[nodiscard]] Files withoutOtherResults(Files files);

/// The code of a job in tests/jobs or tests/conformance/jobs.
[[nodiscard]] QString testJob(const QString& name);
[[nodiscard]] QByteArray conformanceInput(const QString& path);
[[nodiscard]] engine::Program inJavaScript(const QString& code);
[[nodiscard]] engine::Program inJava(const QString& listing);
/// The template whose title starts so, with its input.
[[nodiscard]] engine::Job templateOf(const engine::Language& language, const QString& title);

/// The lessons of the course that have code in the language, in order.
[[nodiscard]] QStringList lessonsIn(const engine::Language& language);

/// From "name=value name=value".
[[nodiscard]] engine::Properties parseSettings(const QString& text);

struct LocalRun {
    engine::Outcome outcome;
    Files files;

    /// The whole description of the failure; empty if there was none.
    [[nodiscard]] QString error() const
    {
        return outcome.failure ? outcome.failure->describe() : QString();
    }
    /// The part files, with a "|" between each two.
    [[nodiscard]] QString text() const;
    [[nodiscard]] const engine::Counters& counters() const { return outcome.jobs.back().counters; }
};

/// Runs the job in this process.
[[nodiscard]] LocalRun runLocally(const engine::Job& job, bool traced = false);
/// Runs the code on one input file called in.txt.
[[nodiscard]] LocalRun runText(const QString& code, const QByteArray& input,
                               const QString& settings = {}, bool traced = false);

#define QVERIFY_CONTAINS(text, part)                                                               \
    do {                                                                                           \
        const QString& textInHand = (text);                                                        \
        QVERIFY2(textInHand.contains(part),                                                        \
                 qPrintable("“" + textInHand + "” lacks “" + (part) + "”"));                       \
    } while (false)
