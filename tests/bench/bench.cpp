// Prints the figures of docs/speed.md. `./dev bench` runs it.

#include "tests/bench/bench.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double percentile(Timings timings, double share)
{
    std::ranges::sort(timings);
    return timings[std::min(timings.size() - 1,
                            static_cast<size_t>(share * static_cast<double>(timings.size())))];
}

void printRow(const QStringList& cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |" << Qt::endl;
}

void printHeader(const QStringList& cells)
{
    QTextStream(stdout) << '\n';
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("PART",
                                 "window, lessons, steps, java, python, commands, hadoop, "
                                 "streaming, scaling or limits. All, if none is named.",
                                 "[PART]...");
    parser.addOptions({{"classpath", "Hadoop's jars and the compiled twins.", "PATH"},
                       {"rounds", "Runs of each job on each engine.", "N", "3"}});
    parser.process(application);
    const auto wanted = [&](const char* part) {
        return parser.positionalArguments().isEmpty()
            || parser.positionalArguments().contains(part);
    };
    if (wanted("window"))
        benchWindow();
    if (wanted("lessons"))
        benchLessons();
    if (wanted("steps"))
        benchSteps();
    if (wanted("java"))
        benchJavaInWindow();
    if (wanted("python"))
        benchPythonInWindow();
    if (wanted("commands"))
        benchCommands();
    if (wanted("hadoop"))
        benchAgainstHadoop(parser.value("classpath"), parser.value("rounds").toInt());
    if (wanted("streaming"))
        benchStreaming(parser.value("classpath"), parser.value("rounds").toInt());
    if (wanted("scaling"))
        benchScaling();
    if (wanted("limits")) {
        benchLongLines();
        benchLimits();
    }
    return 0;
}
