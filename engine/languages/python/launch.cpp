#include "engine/languages/python/launch.h"

#include "engine/languages/python/python_text.h"
#include "engine/languages/python/python_tools.h"
#include "engine/languages/python/streaming_command.h"
#include "engine/system/file_names.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include <QStandardPaths>
#include <QStringEncoder>

namespace engine {

namespace {

/// Confinement lets a file be created with its permissions, but not given them later.
void writeExecutable(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        failToWrite(file);
    writeAll(file, bytesOf(content));
    flushFile(file);
}

} // namespace

Launch Launch::of(const QString& command, const Program& program, const QStringList& names)
{
    Launch launch{.words = wordsOfTask(command)};
    QStringList& words = launch.words;
    for (QString& word : words) {
        if (word == "-c") // A shell's or Python's own code follows.
            break;
        const qsizetype path = word.startsWith("--") ? word.indexOf(u'=') + 1 : 0;
        if (const QString name = shippedName(word.sliced(path)); names.contains(name)) {
            word = word.first(path) + name;
            launch.files << name;
        }
    }
    if (words.size() > 1 && shippedName(words.front()) == "env" && !words[1].contains(u'='))
        words.removeFirst();
    if (const CodeFile* script = fileNamed(program, words.value(0))) {
        const QStringList named = interpreterOf(script->text);
        launch.interpreter = named.value(0);
        words = (named.isEmpty() ? QStringList{script->name.endsWith(".py") ? "python3" : "sh"}
                                 : named)
            + words;
    } else {
        launch.interpreter = words.value(0);
    }

    if (shippedName(words.value(0)) == "cat" && words.size() == 1 && launch.files.isEmpty())
        launch.kind = Kind::Echo;
    const qsizetype script = words.value(1) == "-u" ? 2 : 1;
    if (isPython(words.value(0)) && fileNamed(program, words.value(script)) != nullptr) {
        launch.kind = Kind::Hosted;
        words = words.mid(script);
    }
    return launch;
}

QString Launch::command() const
{
    QStringList all = kind == Kind::Hosted ? QStringList{"python3"} + words : words;
    for (QString& word : all) {
        if (word.contains(u' ') || word.contains(u'"') || word.contains(u'\''))
            word = fill(word.contains(u'"') ? "'%1'" : "\"%1\"", word);
    }
    return all.join(u' ');
}

QStringList Launch::wordsIn(const QString& folder) const
{
    QStringList all = kind == Kind::Hosted ? QStringList{"python3"} + words : words;
    const QString named = all.value(0);
    QString path;
    if (isPython(named) && PythonTools::inUse()) {
        path = PythonTools::inUse()->executable;
    } else if (files.contains(named)) {
        path = QDir(folder).filePath(named);
        const QByteArray content = readWhole(path); // It is a link, and may lack the permission.
        QFile::remove(path);
        writeExecutable(path, content);
    } else {
        path = QStandardPaths::findExecutable(named);
        path = path.isEmpty() ? QStandardPaths::findExecutable(shippedName(named)) : path;
    }
    if (path.isEmpty())
        fail(fill("Cannot run program \"%1\": error=2, No such file or directory", named),
             Tr::tr("It is neither one of the job's files nor a program on the PATH."));
    all.front() = path;
    return all;
}

QByteArray bytesOfScript(const CodeFile& script)
{
    QStringEncoder encoder(qPrintable(declaredEncoding(script.text)));
    return encoder.isValid() ? encoder.encode(script.text) : script.text.toUtf8();
}

void layOutTaskFolder(const QString& folder, const Program& program,
                      const std::vector<InputFile>& cacheFiles)
{
    makeFolder(folder);
    const auto pathOf = [&](const QString& name) { return folder + u'/' + allowedFileName(name); };
    for (const CodeFile& file : program.files)
        writeExecutable(pathOf(file.name), bytesOfScript(file));
    for (const InputFile& file : cacheFiles) {
        if (!QFile::exists(pathOf(file.name)))
            mirror(QFileInfo(file.path).absoluteFilePath(), pathOf(file.name));
    }
    for (const Source& file : program.libraries) {
        QStringList parts = file.name.split(u'/');
        parts.removeAll("..");
        std::ranges::transform(parts, parts.begin(), allowedFileName);
        const QString path = folder + u'/' + parts.join(u'/');
        if (QFile::exists(path))
            continue;
        makeFolder(QFileInfo(path).path());
        file.isOnDisk() ? mirror(file.path, path) : writeNew(path, file.content);
    }
}

} // namespace engine
