#include "engine/documents/imported_files.h"
#include "engine/runner/diagnosis/examination.h"
#include "lessons/lesson.h"
#include "tests/support/java.h"
#include "tests/support/jobs.h"

#include <QStringEncoder>

using namespace engine;

namespace {

constexpr auto sales
    = "north,tea,12\nsouth,rice,30\nnorth,rice,18\neast,tea,7\nnorth,salt,9\nsouth,tea,15\n";
constexpr auto header = "region,item,amount\n";

QByteArray salesWith(const char* old, const char* changed)
{
    return QByteArray(sales).replace(old, changed);
}

/// Adds up the third cell by the first, once `cutting` has made `cells` of the `line`.
QString summing(const QString& cutting = "const cells = line.split(',');")
{
    return "job.setMapper((offset, line, context) => { " + cutting
        + " context.write(cells[0], Number(cells[2]) || 0); }, Text, DoubleWritable);"
          "job.setReducer((key, values, context) => { let sum = 0; for (const v of values) sum += "
          "v; "
          "if (key !== 'dropped late') context.write(key, sum); }, Text, DoubleWritable);";
}

} // namespace

class TestOrdinaryFiles : public QObject {
    Q_OBJECT

    /// The output, and the warnings.
    std::pair<QByteArray, QString> run(const Job& job)
    {
        const RunPtr done = m_client.runToEnd(job, true);
        QStringList warnings;
        Examination examination(m_client);
        for (const Finding& finding : examination.examineToEnd(done)) {
            if (finding.kind == Finding::Kind::MisreadInput)
                warnings << finding.text;
        }
        const auto& failure = done->outcome.failure;
        return {failure ? failure->describe().toUtf8()
                        : readFolder(done->outputFolder).values().join(),
                warnings.join(u'\n')};
    }

    std::pair<QByteArray, QString> run(const Program& program, const QByteArray& input)
    {
        return run({program, {{.name = "in.csv", .content = input}}});
    }

private slots:
    void templatesReadASpreadsheetsCsv_data()
    {
        QTest::addColumn<QByteArray>("input");
        const QByteArray headed = header + QByteArray(sales);
        QTest::newRow("header") << headed;
        QTest::newRow("header in Chinese") << "地区,商品,金额\n" + QByteArray(sales);
        QTest::newRow("title") << "Sales in May\n\n" + headed;
        QTest::newRow("title in a row of cells") << "Sales in May,,\n,,\n" + headed;
        QTest::newRow("title and no header") << "Sales in May\n" + QByteArray(sales);
        QTest::newRow("details of the export") << "Exported,2026-05-31,\nBy,the till,\n" + headed;
        QTest::newRow("units") << header + (",,kg\n" + QByteArray(sales));
        QTest::newRow("total and blank rows") << headed + ",,\nTotal,,91\n,,\n\n";
        QTest::newRow("semicolons") << "sep=;\n" + QByteArray(headed).replace(',', ';');
        QTest::newRow("columns in another order")
            << QString(headed)
                   .replace(QRegularExpression("(.*),(.*),(.*)"), "\\3,\\1,\\2")
                   .replace("region", "Region")
                   .toUtf8();
        QTest::newRow("tabs") << salesWith(",", "\t");
        QTest::newRow("spaces after commas") << salesWith(",", ", ");
        QTest::newRow("all in quotes")
            << '"' + salesWith(",", "\",\"").replace("\n", "\"\n\"").chopped(1);
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(headed).replace("\n", "\r\n");
    }
    void templatesReadASpreadsheetsCsv()
    {
        QFETCH(QByteArray, input);
        for (const JobTemplate& each : defaultLanguage().templates()) {
            if (each.title.startsWith("Blank")) // It takes lines, and not cells.
                continue;
            const QByteArray clean = run(each.job.program, sales).first;
            QVERIFY_CONTAINS(clean, "south\t");
            QCOMPARE(run(each.job.program, input), std::pair(clean, QString()));
            // The header is known in any split, and not by its offset.
            Job split{each.job.program,
                      {{.name = "in.csv", .content = input}},
                      {},
                      parseSettings("dfs.blocksize=20")};
            QCOMPARE(run(split).first.size(), clean.size());
        }
    }

    void countingKeepsEveryRowOfData_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("output");
        const auto row = [](const char* name, const char* input, const char* output) {
            QTest::newRow(name) << QByteArray(input) << QByteArray(output);
        };
        row("quoted commas", "city,n\n\"Portland, OR\",1\n\"Portland, ME\",2\n\"Portland, OR\",3\n",
            "Portland, ME\t1\nPortland, OR\t2\n");
        row("a quote in a quote", "\"5\"\" nail\",1\n5\" nail,2\n", "5\" nail\t2\n");
        row("decimal commas", "a;1,5\nb;2,5\n", "a\t1\nb\t1\n");
        row("a missing number first", "a,n/a\nb,2\nc,3\n", "a\t1\nb\t1\nc\t1\n");
        row("a word for a number first", "a,x,many\nb,x,2\nc,y,3\n", "a\t1\nb\t1\nc\t1\n");
        row("only words", "Ann,Oslo\nBo,Oslo\n", "Ann\t1\nBo\t1\n");
        row("names that are linked", "Ann,Bo\nBo,Cy\nCy,Di\n", "Ann\t1\nBo\t1\nCy\t1\n");
        row("two files joined", "fruit,kg\nfig,1\nfruit,kg\nfig,2\n", "fig\t2\n");
        row("only words, with a header", "name,city\nAnn,Oslo\nBo,Lima\n", "Ann\t1\nBo\t1\n");
        row("years for a header", "country,2020,2021\nPeru,1,2\nChad,3,4\n", "Chad\t1\nPeru\t1\n");
        row("one column", "tea\njam\ntea\n", "jam\t1\ntea\t2\n");
        row("one row", "a,1", "a\t1\n");
        row("total is a value", "total,1\npart,2\ntotal,3\n", "part\t1\ntotal\t2\n");
        row("an accent in two parts", "caf\xC3\xA9,1\ncafe\xCC\x81,2\n", "café\t2\n");
    }
    void countingKeepsEveryRowOfData()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, output);
        QCOMPARE(run(templateOf(defaultLanguage(), "Count").program, input),
                 std::pair(output, QString()));
    }

    void aDoubtfulHeaderIsNamedUntilASettingDecides_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("two columns") << QByteArray("Fruit,Colour\nfig,green\nlime,green\n");
        QTest::newRow("no word twice")
            << QByteArray("Fruit;Colour;Home\nfig;blue;Peru\nlime;green;Chad\n");
        QTest::newRow("a word of it in another column")
            << QByteArray("Fruit,Kind\nfig,Fruit\nlime,Fruit\n");
        QTest::newRow("one column") << QByteArray("Fruit\nfig\nlime\n");
    }
    void aDoubtfulHeaderIsNamedUntilASettingDecides()
    {
        QFETCH(QByteArray, input);
        Job job{templateOf(defaultLanguage(), "Count").program,
                {{.name = "in.csv", .content = input}}};
        QVERIFY_CONTAINS(run(job).second, "Line 1 of in.csv may be a header row");
        job.overrides[setting::header] = "true";
        QCOMPARE(run(job), std::pair(QByteArray("fig\t1\nlime\t1\n"), QString()));
        job.overrides[setting::header] = "false";
        QCOMPARE(run(job), std::pair(QByteArray("Fruit\t1\nfig\t1\nlime\t1\n"), QString()));
    }

    void theLastOfManyFilesIsLookedAt_data()
    {
        QTest::addColumn<QByteArray>("last");
        QTest::addColumn<QString>("warning");
        QTest::newRow("header") << "Area,Ware,Sum\n" + QByteArray(sales)
                                << "Line 1 of 180.csv looks like a header";
        QTest::newRow("semicolons") << salesWith(",", ";") << "of 180.csv has semicolons";
    }
    void theLastOfManyFilesIsLookedAt()
    {
        QFETCH(QByteArray, last);
        QFETCH(QString, warning);
        Job job{inJavaScript(summing(
                    "if (line.startsWith('region')) return; const cells = line.split(',');")),
                {}};
        for (int file = 100; file <= 180; ++file)
            job.inputs.push_back({.name = QString::number(file) + ".csv",
                                  .content = file < 180 ? header + QByteArray(sales) : last});
        QVERIFY_CONTAINS(run(job).second, warning);
    }

    void warnsOnlyAJobThatMisreads_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("warning");
        const auto row
            = [](const char* name, const QString& code, const QByteArray& input,
                 const QString& warning = {}) { QTest::newRow(name) << code << input << warning; };
        const QString split = "const cells = line.split(',');";
        const QByteArray headed = header + QByteArray(sales);
        const QByteArray portland = sales + QByteArray("\"Portland, OR\",tea,3\n");
        row("clean", summing(), sales);
        row("prose", testJob("word-count"),
            "Rain\nfalls on the hill, and\nfills the river, too\nall day, all night\n");
        row("header", summing(), headed,
            "Line 1 of in.csv looks like a header row, but the job reads it as data: "
            "“region,item,amount”. To pass over such a line, start the mapper with: if (line === "
            "\"region,item,amount\") return;");
        row("header that fails the job", testJob("average"),
            "id,name,job,boss,since,pay,bonus,dept\n" + conformanceInput("emp/emp.csv"),
            "if (line.startsWith(\"id,name,job,boss,since,pa\")) return;");
        row("header under a title", summing("if (offset === 0) return;" + split), "May\n" + headed,
            "if (line === \"region,item,amount\") return;");
        row("header, tallied",
            "job.setMapper({ seen: new Set(), map(o, l) { this.seen.add(l.split(',')[0]); }, "
            "cleanup(c) { for (const k of this.seen) c.write(k, 1); } }, Text, IntWritable);",
            headed, "header row");
        row("header skipped by offset", summing("if (offset === 0) return;" + split), headed);
        row("header again, far down", summing("if (offset === 0) return;" + split),
            headed + QByteArray(sales).repeated(50) + headed,
            "Line 308 of in.csv looks like a header row");
        row("prose with even commas", testJob("word-count"), "Hello, world\nGoodbye, moon\n");
        row("pairs of words with semicolons", summing(), "fig;green\nlime;green\n",
            "has semicolons between");
        row("header skipped by its text", summing("if (line.startsWith('region')) return;" + split),
            headed);
        row("header dropped by the reducer", summing(),
            "dropped late,item,amount\n" + QByteArray(sales));
        row("header copied by a filter",
            "job.setMapper((o, l, c) => { if (!l.includes(',7')) c.write(l, null); }, Text, "
            "NullWritable); job.setNumReduceTasks(0);",
            headed);
        row("title", summing(), "Sales in May\n" + QByteArray(sales),
            "Line 1 of in.csv looks like a title");
        row("total", summing(), sales + QByteArray("Total,,91\n"),
            "Line 7 of in.csv looks like a row of totals");
        row("total of a long file", summing(), QByteArray(sales).repeated(50) + "Total,,91\n",
            "The last row of in.csv");
        row("blank row", summing(), sales + QByteArray(",,\n"), "Line 7 of in.csv is a blank row");
        row("semicolons", summing(), salesWith(",", ";"),
            "has semicolons between its cells, but the job splits at commas");
        row("semicolons and decimal commas", summing(), salesWith(",", ";").replace("\n", ",5\n"),
            "has semicolons between");
        row("tabs empty the output",
            "job.setMapper((o, l, c) => { if (l.split(',')[2] > 9) c.write(l, 1); }, Text, "
            "IntWritable);",
            salesWith(",", "\t"), "has tabs between");
        row("commas for a job that wants tabs", summing("const cells = line.split('\\t');"), sales,
            "has commas between its cells, but the job splits at tabs");
        row("semicolons, split there", summing("const cells = line.split(';');"),
            salesWith(",", ";"));
        row("a filter that finds nothing",
            "job.setMapper((o, l, c) => { if (l.split(';')[2] > 99) c.write(l, 1); }, Text, "
            "IntWritable);",
            salesWith(",", ";"));
        row("lines taken whole", "", salesWith(",", ";"));
        row("a log with commas in its times", testJob("word-count"),
            "10:00:01,123 INFO up\n10:00:02,456 WARN slow\n10:00:03,789 INFO down\n");
        row("quoted comma", summing(), portland,
            "Line 7 of in.csv has a quoted cell with the separator in it");
        row("quoted comma, read as cells", summing("const cells = context.getCells(line);"),
            portland);
        row("quoted comma in a column that is not used", summing(), salesWith("\n", ",\"a, b\"\n"));
        row("quotes", summing(), salesWith("north", "\"north\""),
            "Line 1 of in.csv has quotes around its cells");
        row("line break in a cell", summing(), sales + QByteArray("\"far\nwest\",tea,1\n"),
            "goes on in the next line");
        row("letter case", summing(), sales + QByteArray("North,tea,1\n"),
            "Line 7 of in.csv has “North” where other rows have “north”");
        row("letter case, folded", summing("const cells = line.toLowerCase().split(',');"),
            sales + QByteArray("North,tea,1\n"));
    }
    void warnsOnlyAJobThatMisreads()
    {
        QFETCH(QString, code);
        QFETCH(QByteArray, input);
        QFETCH(QString, warning);
        const QString warnings = run(inJavaScript(code), input).second;
        QVERIFY_CONTAINS(warnings, warning);
        QVERIFY2(warnings.isEmpty() == warning.isEmpty() && !warnings.contains(u'\n'),
                 qPrintable(warnings));
    }

    void anUntracedRunWithManyReducersIsTriedWithFewer()
    {
        const Job job{inJavaScript(summing()
                                   + "job.setNumReduceTasks(60); job.setGroupingComparator("
                                     "(a, b) => a.length - b.length);"),
                      {{.name = "in.csv", .content = header + QByteArray(sales)}}};
        Examination examination(m_client);
        const std::vector<Finding> findings
            = examination.examineToEnd(m_client.runToEnd(job, false));
        QVERIFY(findings.size() >= 2);
        QVERIFY_CONTAINS(findings.front().text, "looks like a header row");
        QVERIFY_CONTAINS(findings.back().text, "The job was tried with 50 reducers.");
    }

    void warnsJavaInItsOwnWords()
    {
        SKIP_WITHOUT_JAVA();
        const QString first = "c.write(new Text(v.toString().split(\",\")[0]), new Text());";
        const QByteArray headed = header + QByteArray(sales);
        QVERIFY_CONTAINS(run(inJava(javaMapping(first)), headed).second,
                         "if (v.toString().equals(\"region,item,amount\")) return;");
        QVERIFY_CONTAINS(run(inJava(javaMapping(first)), salesWith(",", ";")).second,
                         "splits at commas");
        QCOMPARE(run(inJava(javaMapping("if (k.get() == 0) return; " + first)), headed).second, "");
    }

    void noLessonMisreadsItsInput()
    {
        for (const QString& id :
             lessons::courseOrder().mid(0, lessons::courseOrder().indexOf("real-size"))) {
            const lessons::LessonPtr lesson = *lessons::loadLesson(id);
            QCOMPARE(id + run(lesson->job).second, id);
            for (lessons::Check check : lesson->checks) {
                check.job.program = lesson->solutionIn(lesson->firstLanguage()).program;
                QCOMPARE(id + run(check.job).second, id);
            }
        }
    }

    void eachDroppedFileKeepsItsEncoding()
    {
        const QTemporaryDir folder;
        const QStringList paths{
            writeFile(folder.filePath("large.txt"),
                      QByteArray(QStringEncoder("GBK").encode(u"张三\n")).repeated(500'000)),
            writeFile(folder.filePath("small.txt"), "李四\n")};
        Job job{inJavaScript(testJob("word-count")),
                *importFiles(paths, [](const QString&, const QByteArray&) { return "GBK"; })};
        QCOMPARE(run(job), std::pair(QByteArray("张三\t500000\n李四\t1\n"), QString()));

        job.inputs = {{.path = folder.path()}};
        job.overrides[setting::encoding] = "GBK";
        QVERIFY_CONTAINS(run(job).second, "small.txt looks like UTF-8, but is read as GBK");
    }

    void saysWhatAPackedFileIs_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QString>("message");
        QTest::newRow("a.gzip") << QByteArray::fromHex("1f8b08000000")
                                << "a.gzip is a compressed file (gzip)";
        QTest::newRow("a.bzip2") << QByteArray("BZh91AY&SY\xFF")
                                 << "a.bzip2 is a compressed file (bzip2)";
        QTest::newRow("a.zip") << QByteArray::fromHex("504b03041400")
                               << "a.zip is a compressed file (zip)";
        QTest::newRow("a.xlsx") << QByteArray::fromHex("504b03041400") << "save the sheet as CSV";
        QTest::newRow("a.xls") << QByteArray::fromHex("d0cf11e0a1b1")
                               << "a.xls is a spreadsheet's workbook";
        QTest::newRow("renamed.csv") << QByteArray::fromHex("1f8b08000000") << "(gzip)";
    }
    void saysWhatAPackedFileIs()
    {
        QFETCH(QByteArray, start);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath(QTest::currentDataTag()), start);
        const auto imported
            = importFiles({path}, [](const QString&, const QByteArray&) { return "windows-1252"; });
        QVERIFY(!imported);
        QVERIFY_CONTAINS(imported.error().describe(), message);
        QVERIFY_CONTAINS(run(Job{.inputs = {{.path = path}}}).first, message);
    }

private:
    WorkerClient m_client{programPath()};
};

QTEST_GUILESS_MAIN(TestOrdinaryFiles)
#include "tst_ordinary_files.moc"
