#include "engine/system/confinement.h"
#include "tests/support/outside.h"

#include <csignal>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

struct Scene {
    Outside outside;
    QTemporaryDir given;
    QTemporaryDir own;
    QByteArray secret = outside.file().toUtf8();
    QByteArray input = writeFile(given.filePath("in.txt"), "input").toUtf8();
    QByteArray mine = own.filePath("mine").toUtf8();
};

using Act = bool (*)(const Scene&);

bool opens(const QByteArray& path, int flags)
{
    return open(path, flags, 0600) >= 0;
}

bool runs(const QByteArray& command)
{
    // NOLINTNEXTLINE(bugprone-command-processor): a job may start a shell too.
    return std::system(command + " 2>/dev/null") == 0;
}

} // namespace

Q_DECLARE_METATYPE(Act)

class TestConfinement : public QObject {
    Q_OBJECT

    /// Whether the act succeeds in a child process that is confined as on that version of Landlock.
    static bool succeeds(Act act, const Scene& scene, int version)
    {
        const pid_t child = fork();
        if (child == 0) {
            const bool isReady = version == 0
                || engine::confineProcess({{scene.given.path()}, scene.own.path()}, version);
            std::_Exit(isReady ? static_cast<int>(act(scene)) : 2);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (!WIFEXITED(status) || WEXITSTATUS(status) == 2)
            qFatal("The child could not be confined");
        return WEXITSTATUS(status) == 1;
    }

private slots:
    void initTestCase()
    {
        if (!engine::canConfine()) {
            std::puts("Skipped: this system cannot confine a process.");
            QSKIP("No confinement");
        }
    }

    void holds_data()
    {
        QTest::addColumn<Act>("act");
        QTest::addColumn<bool>("allowed");
        const auto row = [](const char* name, bool allowed, Act act) {
            QTest::newRow(name) << act << allowed;
        };
        row("reads its input", true, [](const Scene& s) { return opens(s.input, O_RDONLY); });
        row("writes its own", true,
            [](const Scene& s) { return opens(s.mine, O_WRONLY | O_CREAT | O_TRUNC); });
        row("starts a program", true,
            [](const Scene& s) { return runs("sort " + s.input + " >" + s.mine); });
        row("writes its input", false, [](const Scene& s) { return opens(s.input, O_WRONLY); });
        row("empties its input", false,
            [](const Scene& s) { return opens(s.input, O_RDONLY | O_TRUNC); });
        row("reads outside", false, [](const Scene& s) { return opens(s.secret, O_RDONLY); });
        row("lists outside", false,
            [](const Scene& s) { return opens(s.outside.folder().toUtf8(), O_RDONLY); });
        row("creates outside", false,
            [](const Scene& s) { return opens(s.secret + "2", O_WRONLY | O_CREAT); });
        row("deletes", false, [](const Scene& s) { return unlink(s.secret) == 0; });
        row("truncates", false, [](const Scene& s) { return truncate(s.secret, 0) == 0; });
        row("locks the owner out", false, [](const Scene& s) { return chmod(s.secret, 0) == 0; });
        row("moves it in", false, [](const Scene& s) { return rename(s.secret, s.mine) == 0; });
        row("links to it", false, [](const Scene& s) { return link(s.secret, s.mine) == 0; });
        row("reads through a link", false, [](const Scene& s) {
            return symlink(s.secret, s.mine) == 0 && opens(s.mine, O_RDONLY);
        });
        row("has a child read it", false,
            [](const Scene& s) { return runs("cat " + s.secret + " >/dev/null"); });
        row("connects", false, [](const Scene& s) { return s.outside.connect(); });
        row("signals its parent", false, [](const Scene&) { return kill(getppid(), 0) == 0; });
        row("reads its parent's environment", false, [](const Scene&) {
            return opens("/proc/" + QByteArray::number(getppid()) + "/environ", O_RDONLY);
        });
        row("leaves its group", false, [](const Scene&) { return setsid() >= 0; });
    }
    void holds()
    {
        QFETCH(Act, act);
        QVERIFY(succeeds(act, Scene(), 0)); // So that it is the confinement that stops it.
        for (const int version : {1, 2, 3, 5, 100}) {
            const Scene scene;
            QTEST(succeeds(act, scene, version), "allowed");
            QVERIFY(scene.outside.isUntouched());
            QCOMPARE(readFile(scene.input), "input");
        }
    }

    void followsTheLinksOfAnInputFolderButNotUpwards()
    {
        const Scene scene;
        const Act readsSecret = [](const Scene& s) { return opens(s.secret, O_RDONLY); };
        QFile::link("..", scene.given.filePath("up"));
        QVERIFY(!succeeds(readsSecret, scene, 100));
        QFile::link(scene.outside.file(), scene.given.filePath("linked.txt"));
        QVERIFY(succeeds(readsSecret, scene, 100));
    }
};

QTEST_GUILESS_MAIN(TestConfinement)
#include "tst_confinement.moc"
