#pragma once

#include "engine/stages/request.h"

/// Says why, if Java jobs cannot be run here. With SHUFFLESCOPE_NEEDS_JAVA set, that is fatal.
[[nodiscard]] bool lacksJava();

#define SKIP_WITHOUT_JAVA()                                                                        \
    if (lacksJava())                                                                               \
    QSKIP("Java is missing")

/// A driver with the usual imports. `classes` are its members, on line 2. `setUp`, on line 4, has
/// `conf`, `job`, `in` and `out`, and comes before the job is submitted.
[[nodiscard]] QString javaDriver(const QString& classes, const QString& setUp);

/// Members for `javaDriver`: a mapper `Words` and a reducer `Sum`; and the lines that use them.
[[nodiscard]] QString wordCountClasses();
[[nodiscard]] QString wordCountSetUp();

[[nodiscard]] QString wordCountWith(const QString& setUp, const QString& classes = {});
/// A driver whose mapper has this body, with `k`, `v` and `c`, and writes two Texts.
[[nodiscard]] QString javaMapping(const QString& body, const QString& setUp = {},
                                  const QString& classes = {});
/// The code, with the lines "a b" and "a" as its input, and a cache file.
[[nodiscard]] engine::Job javaJob(const QString& code, const QString& settings = {});

/// The solution of the first lesson, with this statement at the start of its `main`.
[[nodiscard]] QByteArray wordCountSolutionThat(const QString& statement);

/// The path of a tool of the JDK that real Hadoop runs on, which `./dev` names in HADOOP_JDK.
/// Hadoop 3.4.2 does not start on Java 24 or later.
[[nodiscard]] QString hadoopJdkTool(const QString& tool);
/// Runs such a tool to its end, and returns all that it printed; nothing if it failed.
[[nodiscard]] std::optional<QString> runJdkTool(const QString& tool, const QStringList& arguments,
                                                const QString& folder);
[[nodiscard]] QString hadoopClassPath();
