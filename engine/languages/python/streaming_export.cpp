#include "engine/languages/python/streaming_export.h"

#include "engine/languages/python/python_text.h"
#include "engine/languages/python/streaming_plan.h"
#include "engine/stages/input/source_layout.h"
#include "engine/system/file_names.h"
#include "engine/system/files.h"
#include "engine/system/scratch_folder.h"
#include "engine/system/text.h"

namespace engine {

namespace {

/// Our own settings are left out, and so is a greatest split size, which Streaming would ignore.
Properties settingsForCluster(const StreamingCommand& command, const Job& job)
{
    const Properties inForce = settingsInForce(command, job);
    Properties settings = inHadoopsTerms(inForce);
    if (!command.inputFormat.endsWith("CombineTextInputFormat"))
        settings.erase(setting::maxSplit);
    if (const auto block = inForce.find(setting::blockSize);
        block != inForce.end() && !settings.contains(setting::minSplit))
        settings
            = overlay(settings, settingsForSplits(asText(parseSize(block->second).value_or(1))));
    settings.emplace(setting::maps, "1"); // A cluster would ask for two.
    return settings;
}

QString commandsForCluster(const Job& job, const Program& program, const CommandFile& file,
                           const QStringList& shipped)
{
    QStringList names;
    std::ranges::transform(shipped, std::back_inserter(names), shippedName);
    std::vector<StreamingCommand> earlier;
    QString text;
    for (const ShellCommand& words : file.commands) {
        StreamingCommand command = StreamingCommand::parse(textsOf(words));
        const StreamingCommand given = command;
        command.settings = settingsForCluster(given, job);
        command.files = shipped;
        if (job.properties()[setting::combiner].trimmed() == "false")
            command.commands.erase(Role::Combiner);
        for (auto& [role, task] : command.commands) {
            const Launch launch = Launch::of(task, program, names);
            if (!launch.files.isEmpty())
                task = launch.command();
        }
        for (QString& input : command.inputs) {
            const auto writer
                = std::ranges::find_if(earlier.rbegin(), earlier.rend(),
                                       [&](const auto& each) { return each.writes(input); });
            input = writer == earlier.rend() ? "job/input"
                                             : fill("job/output-%1", earlier.rend() - writer);
        }
        command.inputs.removeDuplicates();
        earlier.push_back(given);
        command.output = earlier.size() == file.commands.size()
            ? "job/output"
            : fill("job/output-%1", earlier.size());
        text += command.text();
    }
    return text;
}

QString mrJobCommandForCluster(const Job& job, const ShellCommand& given,
                               const QStringList& shipped)
{
    QStringList words{"python3", shippedName(given.front().text), "-r", "hadoop"};
    for (const auto& [name, value] : settingsForCluster({}, job)) {
        if (name != setting::reducers
            || value != "1") // mrjob would give a map-only step a reducer.
            words << "-D" << name + u'=' + value;
    }
    if (shipped.size() > 1)
        words << "--files" << shipped.join(u',');
    for (auto word = given.begin() + 1; word != given.end(); ++word) {
        const QString& before = word[-1].text;
        const bool isValue
            = before.startsWith(u'-') && !before.contains(u'=') && word + 1 != given.end();
        static const QStringList ours{"-r", "--runner", "-o", "--output-dir"};
        if ((word->text.startsWith(u'-') || isValue) && !ours.contains(before)
            && !ours.contains(word->text.section(u'=', 0, 0)))
            words << word->text;
    }
    words << "--output-dir"
          << "job/output"
          << "input";
    std::ranges::transform(words, words.begin(), forShell);
    return words.join(u' ') + u'\n';
}

} // namespace

void writeStreamingProject(const Job& job, const QDir& project)
{
    const Program program = withCommandFile(job.program);
    const CommandFile file = CommandFile::of(program).value();
    const ScratchFolder scratch;
    FileGatherer gatherer({scratch.path(), scratch.path(), job.properties()[setting::encoding]});
    SourceLayout(job.inputs)
        .place(gatherer, project.filePath("input"), {FileGatherer::Form::Text, true});
    SourceLayout(job.cacheFiles).place(gatherer, project.path(), {FileGatherer::Form::Raw, true});
    SourceLayout(program.libraries).place(gatherer, project.path(), {FileGatherer::Form::Raw});
    for (const CodeFile& script : program.files) {
        if (&script != &program.files[file.index])
            writeNew(project.filePath(allowedFileName(script.name)), bytesOfScript(script));
    }

    QStringList shipped = project.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    shipped.removeOne("input");
    const QString commands = file.runsMrJob
        ? mrJobCommandForCluster(job, file.commands.front(), shipped)
        : commandsForCluster(job, program, file, shipped);
    writeNew(project.filePath(CommandFile::usualName),
             fill(readWhole(":/export/streaming.sh"), commands).toUtf8());
    writeNew(project.filePath("README.md"), readWhole(":/export/streaming.md"));
}

} // namespace engine
