#include "engine/documents/job_loader.h"
#include "engine/documents/line_merge.h"
#include "tests/support/jobs.h"

using namespace engine;

class TestLinkedFiles : public QObject {
    Q_OBJECT

    static Program replaced(const Program& program, const QString& old, const QString& text)
    {
        return languageOf(program).programOf(program.listing().replace(old, text));
    }

private slots:
    void mergesLines_data()
    {
        QTest::addColumn<QString>("ours"); // Each letter is a line. The base is "abcde".
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        const auto row
            = [](const char* name, const char* ours, const char* theirs, const char* merged) {
                  QTest::newRow(name) << ours << theirs << merged;
              };
        row("only theirs", "abcde", "aXcde", "aXcde");
        row("apart", "Xbcde", "abcdY", "XbcdY");
        row("one adds, one removes", "abXcde", "abce", "abXce");
        row("the same change", "aXcde", "aXcdY", "aXcdY");
        row("one line, differently", "aXcde", "aYcde", "a<X=Y>cde");
        row("changed and removed", "aXcde", "acde", "a<X=>cde");
        row("both add at the end", "abcdeX", "abcdeY", "abcde<X=Y>");
    }
    void mergesLines()
    {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        const auto text = [](const QString& letters) {
            return letters.split("", Qt::SkipEmptyParts).join(u'\n') + u'\n';
        };
        QString letters;
        for (const QString& line : mergeLines(text("abcde"), text(ours), text(theirs)).split(u'\n'))
            letters += line.left(1);
        QTEST(letters, "merged");
    }

    void aMergeLosesNoNewLine()
    {
        QRandomGenerator random(18);
        for (int round = 0; round < 500; ++round) {
            QStringList base;
            for (int line = random.bounded(12); line > 0; --line)
                base << QString::number(random.bounded(4));
            QStringList added;
            const auto change = [&] {
                QStringList lines = base;
                for (int edits = random.bounded(4); edits > 0; --edits) {
                    if (const auto at = random.bounded(lines.size() + 1);
                        at < lines.size() && lines[at].size() == 1 && random.bounded(2) == 0)
                        lines.removeAt(at);
                    else
                        lines.insert(at, added.emplace_back(QString("new %1").arg(added.size())));
                }
                return lines.join(u'\n');
            };
            const QString ours = change();
            const QStringList merged = mergeLines(base.join(u'\n'), ours, change()).split(u'\n');
            for (const QString& line : added)
                QCOMPARE(merged.count(line), 1);
            QCOMPARE(mergeLines(base.join(u'\n'), ours, base.join(u'\n')), ours);
        }
    }

    void savingKeepsAFilesForm_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& form) {
            QTest::newRow(name) << form << QByteArray(form).replace("old", "new");
        };
        row("plain", "class A { void main() {} } // old\n");
        row("Windows",
            "\xEF\xBB\xBF"
            "class A { void main() {} }\r\n// old\r\n");
        row("no last line end", "class A { void main() {} }\n// old");
        row("GBK", "class A { void main() {} }\r\n// old \xD6\xD0\xCE\xC4\r\n");
    }
    void savingKeepsAFilesForm()
    {
        QFETCH(QByteArray, before);
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("A.java"), before);
        Work work = *loadJob(
            path, {.askEncoding = [](const QString&, const QByteArray&) { return "GBK"; }});
        QVERIFY(!differsFromFiles(work.links, work.job.program));
        const Program changed = replaced(work.job.program, "old", "new");
        QVERIFY(differsFromFiles(work.links, changed));
        QVERIFY(saveToFiles(work.links, changed));
        QTEST(readFile(path), "after");
        QVERIFY(!differsFromFiles(work.links, changed));
    }

    void savingOverwritesNothingUnseen()
    {
        const QTemporaryDir folder;
        const QString path
            = writeFile(folder.filePath("A.java"), "class A { void main() {} }\n// one\n");
        writeFile(folder.filePath("B.java"), "class B {}\n");
        Work work = *loadJob(path, {});
        const Program ours = replaced(work.job.program, "one", "ours");
        writeFile(path, "class A { void main() {} }\n// theirs\n");
        QVERIFY(!saveToFiles(work.links, ours));
        const Program both = followFiles(work.links, ours);
        QCOMPARE(both.lineOfConflict(), 2);
        QVERIFY(!saveToFiles(work.links, both));
        QVERIFY_CONTAINS(readFile(path), "theirs");
        QVERIFY(!saveToFiles(
            work.links, replaced(ours, "ours\n", "theirs\n//// B.java\nclass B { int ours; }\n")));
        QCOMPARE(readFile(folder.filePath("B.java")), "class B {}\n");
    }

    void onlyADraftNamesTheFiles()
    {
        const QTemporaryDir folder;
        const Work work = *loadJob(writeFile(folder.filePath("job.js"), "// code\n"), {});
        const QString stored = folder.filePath("job.shuffle");
        QVERIFY(writeWork(stored, work, Paths::Allowed));
        QCOMPARE(readWork(stored, Paths::Allowed)->links, work.links);
        QCOMPARE(work.links.size(), 1U);
        QVERIFY(readWork(stored, Paths::Refused)->links.empty());
        QVERIFY(saveWorkFile(stored, work));
        QVERIFY(!readFile(stored).contains("linkedFiles"));
    }
};

QTEST_GUILESS_MAIN(TestLinkedFiles)
#include "tst_linked_files.moc"
