#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <functional>

/// Milliseconds, one for each time that something was done.
using Timings = std::vector<double>;

[[nodiscard]] double millisecondsFor(const std::function<void()>& work);
[[nodiscard]] double percentile(Timings timings, double share);
/// Prints one row of a Markdown table.
void printRow(const QStringList& cells);
void printHeader(const QStringList& cells);

void benchWindow();
void benchLessons();
void benchSteps();
void benchJavaInWindow();
void benchPythonInWindow();
void benchCommands();
void benchAgainstHadoop(const QString& classPath, int rounds);
void benchStreaming(const QString& classPath, int rounds);
void benchScaling();
void benchLimits();
void benchLongLines();
