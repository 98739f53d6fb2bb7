#include "engine/languages/javascript/script_editor.h"
#include "tests/support/jobs.h"

using namespace engine;

class TestScriptEditor : public QObject {
    Q_OBJECT

private slots:
    void setsReducers_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("changed");
        const QString six = "job.setNumReduceTasks(6);\n";
        const auto appended = [&](const char* name, const QString& code) {
            QTest::newRow(name) << code << code + six;
        };
        QTest::newRow("no final newline") << "let a;"
                                          << "let a;\n" + six;
        QTest::newRow("rewritten in place")
            << "job.setNumReduceTasks(Math.max(1, 2)); // two\nlet a;\n"
            << six + "let a;\n";
        QTest::newRow("set by name") << "job.set('mapreduce.job.reduces', 2);\n" << six;
        for (const char* brace : {"line.startsWith(\"{\");", "/[{/]/.test(a);", "// {",
                                  "`${a ? `{` : '}'} {`;", "a = b / 2; c = '/{';"}) {
            const QString before = QString("function f(line, a, b, c) { %1\n}\n").arg(brace);
            QTest::newRow(brace) << before + "job.setNumReduceTasks(2);\n" << before + six;
        }
        QTest::newRow("no semicolons") << "let a\njob.setNumReduceTasks(2)\n"
                                       << "let a\n" + six;
        appended("in a template", "let a = `\njob.setNumReduceTasks(2);\n`;\n");
        appended("under a condition with no braces", "if (false)\njob.setNumReduceTasks(2);\n");
        appended("a name that is worked out follows",
                 "job.setNumReduceTasks(2);\njob.set('mapreduce.job.' + 'reduces', 3);\n");
        appended("commented out", "// job.setNumReduceTasks(2);\n");
        appended("in a block comment", "/*\njob.setNumReduceTasks(2);\n*/\n");
        appended("under a condition", "if (false) {\njob.setNumReduceTasks(2);\n}\n");
        appended("shares its line", "job.setNumReduceTasks(2); job.set('a', 1);\n");
        appended("over two lines", "job.setNumReduceTasks(\n2);\n");
        QTest::newRow("an older name follows")
            << "job.setNumReduceTasks(2);\njob.set('mapred.reduce.tasks', 3);\n"
            << "job.setNumReduceTasks(2);\n" + six;
    }

    void setsReducers()
    {
        QFETCH(QString, code);
        const QString changed = ScriptEditor(code, 0).withSetting(setting::reducers, "6");
        QTEST(changed, "changed");
        QCOMPARE(runText(changed, "").files.size(), 6 + 1);
    }

    void keepsOneNameForTheBuffer()
    {
        const QString bytes = ScriptEditor("", 0).withSetting(setting::bufferBytes, "512");
        QCOMPARE(ScriptEditor(bytes, 0).withSetting(setting::bufferMegabytes, "1"),
                 "job.set(\"mapreduce.task.io.sort.mb\", 1);\n");
    }

    void changesTheRightJobOfAChain()
    {
        const QString code = "job.setNumReduceTasks(2);\nconst second = job.chain();\n";
        QCOMPARE(ScriptEditor(code, 1).withSetting(setting::reducers, "3"),
                 code + "second.setNumReduceTasks(3);\n");
    }

    void switchesRoleOffAndOn_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("off");
        QTest::newRow("one line") << "job.setPartitioner(k => f(k));\n"
                                  << "// job.setPartitioner(k => f(k));\n";
        QTest::newRow("after a brace in a string") << "const a = '{';\njob.setPartitioner(f);\n"
                                                   << "const a = '{';\n// job.setPartitioner(f);\n";
        QTest::newRow("several lines")
            << "job.setPartitioner(k => {\n  return 0;\n});\n"
            << "job.setPartitioner(k => {\n  return 0;\n});\njob.setPartitioner(null);\n";
        QTest::newRow("set twice")
            << "job.setPartitioner(f);\njob.setPartitioner(g);\n"
            << "job.setPartitioner(f);\njob.setPartitioner(g);\njob.setPartitioner(null);\n";
    }

    void switchesRoleOffAndOn()
    {
        QFETCH(QString, code);
        QFETCH(QString, off);
        QCOMPARE(ScriptEditor(code, 0).withRole(Role::Partitioner, false).value_or("none"), off);
        QCOMPARE(ScriptEditor(off, 0).withRole(Role::Partitioner, true).value_or("none"), code);
    }

    void makesTheReducerTheCombiner()
    {
        const ScriptEditor text("job.setReducer(sum, Text, IntWritable);\n", 0);
        QCOMPARE(
            text.withRole(Role::Combiner, true).value_or("none"),
            "job.setCombiner(sum, Text, IntWritable);\njob.setReducer(sum, Text, IntWritable);\n");
        QVERIFY(!text.withRole(Role::Partitioner, true));
    }
};

QTEST_GUILESS_MAIN(TestScriptEditor)
#include "tst_script_editor.moc"
