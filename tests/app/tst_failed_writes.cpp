#include "engine/documents/drafts.h"
#include "engine/runner/runner.h"
#include "engine/stages/output/output_claim.h"
#include "engine/system/files.h"
#include "engine/system/settings_file.h"
#include "tests/support/call.h"
#include "tests/support/full_disk.h"
#include "tests/support/java.h"

#include <QStringEncoder>

#include <csignal>

#include <sys/resource.h>

using namespace engine;

/// Does each write of the program again and again, with the disk filling up one call later each
/// time. It must either say that it failed and leave the old files whole, or succeed in full.
class TestFailedWrites : public QObject {
    Q_OBJECT

    /// `write` gets the writes that are left, and returns its error, or nothing.
    static void sweep(const QString& folder, const Files& old,
                      const std::function<QString(int)>& write)
    {
        const auto restore = [&] {
            QDir(folder).removeRecursively();
            QDir().mkpath(folder);
            for (const QString& name : old.keys())
                writeFile(folder + u'/' + name, old[name]);
        };
        restore();
        QCOMPARE(write(1'000'000), "");
        const Files whole = readFolder(folder);
        QVERIFY(whole != old);

        for (int left = 0;; ++left) {
            restore();
            const QString error = write(left);
            QCOMPARE(readFolder(folder), error.isEmpty() ? whole : old);
            if (error.isEmpty()) {
                QVERIFY(left > 0);
                return;
            }
            QVERIFY_CONTAINS(error, "Cannot ");
        }
    }

    static void sweepHere(const QString& folder, const Files& old,
                          const std::function<Result<void>()>& write)
    {
        sweep(folder, old, [&](int left) {
            const FullDisk disk(folder, left);
            const Result<void> result = write();
            return result ? QString() : result.error().message;
        });
    }

    static Work someWork()
    {
        return {.title = "new",
                .job = {inJavaScript(testJob("word-count")),
                        {{.name = "in", .content = QByteArray(40'000, 'x')}}}};
    }

private slots:
    void workFileAndDraft()
    {
        const QTemporaryDir folder;
        const Files old{{"a.shuffle", readFile(testsFolder() + "/ui/version-1.shuffle")}};
        sweepHere(folder.path(), old,
                  [&] { return saveWorkFile(folder.filePath("a.shuffle"), someWork()); });
        sweepHere(folder.path(), old, [&] {
            Drafts drafts(folder.path());
            std::ignore = drafts.open({.name = "a"});
            drafts.change(someWork());
            return drafts.save();
        });
    }

    void aWriteThatFitsInPartGivesItsReason_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within Qt's buffer") << 100;
        QTest::newRow("past Qt's buffer") << 100'000;
    }
    void aWriteThatFitsInPartGivesItsReason()
    {
        QFETCH(int, size);
        const QTemporaryDir folder;
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit fiftyBytes{50, before.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &fiftyBytes);
        const Result<void> result
            = catchFailure([&] { replaceFile(folder.filePath("a"), QByteArray(size, 'x')); });
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(!result);
        QVERIFY_CONTAINS(result.error().message, qt_error_string(EFBIG));
    }

    void preferences()
    {
        const QTemporaryDir folder;
        const QByteArray progress
            = "[progress]\naverage\\change=true\nzero=" + QByteArray(300, '0') + '\n';
        sweepHere(folder.path(), {{"preferences.ini", progress}}, [&] {
            SettingsFile settings(folder.filePath("preferences.ini"));
            settings.set("theme", "dark");
            return catchFailure([&] { settings.save(); });
        });
        QCOMPARE(readFile(folder.filePath("preferences.ini")),
                 "[General]\ntheme=dark\n\n" + progress);
    }

    void savedOutput()
    {
        const QTemporaryDir from;
        const QTemporaryDir to;
        for (const char* name : {"part-r-00000", "logs/a", "_SUCCESS"})
            writeFile(from.filePath(name), QByteArray(name).repeated(50));
        sweepHere(to.path(), {}, [&] {
            return deliverOutput(from.path(), to.filePath("new/out"), Delivery::Copy);
        });
    }

    void aJobsOwnFiles_data()
    {
        QTest::addColumn<bool>("isJava");
        QTest::newRow("JavaScript") << false;
        QTest::newRow("Java") << true;
    }
    void aJobsOwnFiles()
    {
        QFETCH(bool, isJava);
        if (isJava && lacksJava())
            QSKIP("Java is missing");
        Job job = javaJob(wordCountWith({}), "mapreduce.job.reduces=2");
        job.program = isJava ? job.program : inJavaScript(testJob("word-count") + "job.chain();");
        job.inputs.push_back(
            {.name = "wide",
             .content = QStringEncoder("UTF-16", QStringConverter::Flag::WriteBom).encode(u"c\n"),
             .asSaved = true});
        const QTemporaryDir kept;
        const QTemporaryDir folder;
        sweep(folder.path(), {}, [&](int left) {
            QDir().mkdir(folder.filePath("out"));
            const FullDisk disk(folder.path(), left);
            const Outcome outcome = runRequest(
                {job, folder.filePath("out"), folder.filePath("scratch"), false, kept.path()});
            removeTree(outcome.failure ? folder.path()
                                       : folder.filePath("scratch")); // As the client does.
            return outcome.failure ? "Cannot run: " + outcome.failure->message : QString();
        });
    }

    void commands_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("generate") << "generate \"words 3k\" mine/new.txt";
        QTest::newRow("render") << "render word-count mine/old.csv";
        QTest::newRow("check") << "check word-count good.js --csv mine/old.csv";
        QTest::newRow("run") << "run job.js in.txt mine/out -D mapreduce.job.reduces=2";
        QTest::newRow("report") << "run job.js in.txt out --report mine/old.csv";
        QTest::newRow("export") << "export word-count mine/project";
    }
    void commands()
    {
        QFETCH(QString, arguments);
        Call call;
        call.write("good.js", readFile(":/course/word-count/solution.js"));
        call.setVariable("LD_PRELOAD", SHUFFLESCOPE_DISK_FAULTS);
        sweep(call.path("mine"), {{"old.csv", "precious"}}, [&](int left) {
            removeTree(call.path("out"));
            call.setVariable("DISK_FAULT", FullDisk::setting(call.path("mine"), left));
            return call.run(arguments) == 0 ? QString() : call.err + " (failed)";
        });
    }
};

QTEST_GUILESS_MAIN(TestFailedWrites)
#include "tst_failed_writes.moc"
