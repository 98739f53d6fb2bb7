#pragma once

#include "tests/support/jobs.h"

#include <QProcess>
#include <QTemporaryDir>

/// The program, run with no display in a folder of its own, with a temporary folder to match.
class Call {
public:
    Call()
    {
        QDir().mkdir(path("tmp"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        for (const char* name : {"TMPDIR", "TMP"})
            environment.insert(name, path("tmp"));
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        write("job.js", testJob("word-count").toUtf8());
        write("in.txt", "b a b\n");
    }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    void write(const QString& name, const QByteArray& content) const
    {
        writeFile(path(name), content);
    }
    void setVariable(const QString& name, const QString& value)
    {
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert(name, value);
        process.setProcessEnvironment(environment);
    }
    void start(const QString& arguments)
    {
        process.start(programPath(), QProcess::splitCommand(arguments));
    }
    int finish()
    {
        process.waitForFinished(120'000);
        out = process.readAllStandardOutput();
        err = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    int run(const QString& arguments)
    {
        start(arguments);
        return finish();
    }
    [[nodiscard]] bool leftNothing() const
    {
        return !QFile::exists(path("out")) && QDir(path("tmp")).isEmpty();
    }

    QProcess process;
    QString out;
    QString err;

private:
    QTemporaryDir m_folder;
};
