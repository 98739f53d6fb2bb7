#include "engine/system/locale.h"
#include "lessons/marker.h"
#include "lessons/verifier.h"
#include "tests/support/jobs.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QXmlStreamReader>

class TestLessons : public QObject {
    Q_OBJECT

private slots:
    void lessonHolds_data()
    {
        QTest::addColumn<QString>("id");
        QCOMPARE(lessons::courseOrder().size(), 23);
        for (const QString& id : lessons::courseOrder())
            QTest::newRow(qPrintable(id)) << id;
    }

    /// Every moment and figure exists in both languages, the start fails and the solution passes.
    void lessonHolds()
    {
        QFETCH(QString, id);
        const auto lesson = lessons::loadLesson(id);
        QVERIFY2(lesson.has_value(), lesson ? "" : qPrintable(lesson.error().describe()));
        QCOMPARE(std::ssize((*lesson)->texts), engine::locales().size());
        QVERIFY(std::ranges::any_of(
            (*lesson)->pages, [](const lessons::Page& page) { return page.question.has_value(); }));
        QVERIFY((*lesson)->checks.size() > 1);
        const auto& english = (*lesson)->text("en").sections;
        const auto& chinese = (*lesson)->text("zh_CN").sections;
        QCOMPARE(chinese.size(), english.size());
        for (const auto& [name, section] : english) {
            QCOMPARE(chinese.at(name).parts.size(), section.parts.size());
            QVERIFY2(chinese.at(name).body.markdown.contains(QRegularExpression("\\p{Han}")),
                     qPrintable(name));
        }
        QCOMPARE(lessons::verifyLesson(*lesson, programPath(), "en", (*lesson)->firstLanguage())
                     .mistakes,
                 QStringList());
    }

    void passesOverBlankRows_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"splits", "departments", "average", "writables", "object-reuse",
                               "secondary-sort", "partition-schemes", "reduce-join", "map-join"})
            QTest::newRow(id) << id;
    }

    /// A spreadsheet saves a blank row as its separators.
    void passesOverBlankRows()
    {
        QFETCH(QString, id);
        engine::Job job = (*lessons::loadLesson(id))->job;
        const QString clean = runLocally(job).text().remove(u'|');
        QVERIFY(!clean.isEmpty());
        job.inputs.front().content += "\n \n,,,,,,,\n";
        QCOMPARE(runLocally(job).text().remove(u'|'), clean);
    }

    void printingTheExpectedTextFails()
    {
        const lessons::LessonPtr lesson = *lessons::loadLesson("word-count");
        engine::Job solved = lesson->checks.front().job;
        solved.program = lesson->solutionIn(engine::defaultLanguage()).program;
        QString cheat = "job.setNumReduceTasks(1); job.setReducer({reduce() {}, cleanup(c) {";
        for (const QString& line :
             runLocally(solved).text().remove(u'|').split(u'\n', Qt::SkipEmptyParts))
            cheat += "c.write(`" + line + "`, null);";
        const lessons::Verdict verdict
            = lessons::Marker(lesson, programPath())
                  .markToEnd({inJavaScript(cheat + "}}, Text, NullWritable);")});
        QVERIFY(!verdict.passed);
        QVERIFY(!verdict.text.startsWith("Check 1"));
    }

    void reportsMistakesByFileAndLine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("report");
        QTest::newRow("none") << "en.md"
                              << "Title"
                              << "Name"
                              << "";
        QTest::newRow("JSON") << "lesson.json"
                              << "\"at\":"
                              << "\"at\""
                              << "lesson.json:3:";
        QTest::newRow("unknown name") << "lesson.json"
                                      << "\"at\""
                                      << "\"when\""
                                      << "lesson.json:3: \"when\" is not one of";
        QTest::newRow("not a moment") << "lesson.json"
                                      << "map 0 read"
                                      << "map reads"
                                      << "lesson.json:3:";
        QTest::newRow("moment not in the run") << "lesson.json"
                                               << "map 0 read"
                                               << "map 0 spill 9"
                                               << "lesson.json:3: The run has no \"map 0 spill 9\"";
        QTest::newRow("bad setting") << "lesson.json"
                                     << ": 1}"
                                     << ": -1}"
                                     << "lesson.json:1: Invalid";
        QTest::newRow("not a figure") << "en.md"
                                      << "{{maps}}"
                                      << "{{mapz}}"
                                      << "en.md:4:";
        QTest::newRow("figure not in the run") << "en.md"
                                               << "{{maps}}"
                                               << "{{map 5 spills}}"
                                               << "en.md:4: The run has no";
        QTest::newRow("unknown term") << "en.md"
                                      << "term:split"
                                      << "term:slice"
                                      << "en.md:4:";
        QTest::newRow("missing section") << "en.md"
                                         << "## one"
                                         << "## two"
                                         << "no section \"## one";
        QTest::newRow("broken job") << "job.js"
                                    << "// code"
                                    << "\nlet = ="
                                    << "job.js:2: SyntaxError";
    }

    void reportsMistakesByFileAndLine()
    {
        QFETCH(QString, file);
        QFETCH(QString, old);
        QFETCH(QString, wrong);
        QFETCH(QString, report);
        QMap<QString, QString> files{
            {"lesson.json",
             "{\"settings\": {\"mapreduce.job.reduces\": 1},\n\"pages\": [\n{\"id\": \"one\", "
             "\"at\": \"map 0 read\"}]}"},
            {"en.md",
             "\uFEFF# Title\r\n\r\n## one: First\r\nOne [split](term:split), {{maps}} map.\r\n"},
            {"job.js", "// code"},
            {"input/a.txt", "a\n"}};
        files[file].replace(old, wrong);
        const QTemporaryDir folder;
        for (const QString& name : files.keys())
            writeFile(folder.filePath(name), files[name].toUtf8());
        const auto lesson = lessons::loadLesson(folder.path());
        const QString mistakes = lesson
            ? lessons::verifyLesson(*lesson, programPath(), "zh_CN", engine::defaultLanguage())
                  .mistakes.join(u'\n')
            : lesson.error().describe();
        QCOMPARE(mistakes.isEmpty(), report.isEmpty());
        QVERIFY_CONTAINS(mistakes, report);
    }

    /// Extracts the source's strings afresh, so that a new one cannot be missed.
    void everyStringIsTranslated()
    {
        const QTemporaryDir folder;
        const QString catalogue = writeFile(
            folder.filePath("zh_CN.ts"),
            readFile(testsFolder() + "/../resources/translations/shufflescope_zh_CN.ts"));
#ifndef Q_OS_WIN // The cross-built Qt has no lupdate, so there the catalogue is taken as it is.
        QProcess extractor;
        extractor.setWorkingDirectory(testsFolder() + "/..");
        extractor.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                        {"-silent", "-no-obsolete", "-I", ".", "app", "engine", "lessons", "ui",
                         "-ts", catalogue});
        QVERIFY(extractor.waitForFinished(-1) && extractor.exitCode() == 0);
        QCOMPARE(extractor.readAllStandardError(), "");
#endif

        engine::useLocale("zh_CN");
        const auto placeholders = [](const QString& text) {
            QSet<QString> found;
            for (const auto& match : QRegularExpression("%\\d").globalMatch(text))
                found << match.captured();
            return found;
        };
        QXmlStreamReader reader(readFile(catalogue));
        QMap<QString, QString> latest;
        int count = 0;
        while (reader.readNextStartElement() || !reader.atEnd()) {
            const QString element = reader.isStartElement() ? reader.name().toString() : QString();
            const bool unfinished = reader.attributes().hasAttribute("type");
            if (element == "name" || element == "source" || element == "translation")
                latest[element] = reader.readElementText();
            if (element != "translation")
                continue;
            QVERIFY2(!unfinished && !latest["translation"].isEmpty(), qPrintable(latest["source"]));
            QCOMPARE(placeholders(latest["translation"]), placeholders(latest["source"]));
            QCOMPARE(QCoreApplication::translate(qUtf8Printable(latest["name"]),
                                                 qUtf8Printable(latest["source"])),
                     latest["translation"]);
            ++count;
        }
        engine::useLocale("en");
        QVERIFY(count > 500);
        QCOMPARE(lessons::glossary("zh_CN").sections.size(),
                 lessons::glossary("en").sections.size());
    }
};

QTEST_GUILESS_MAIN(TestLessons)
#include "tst_lessons.moc"
