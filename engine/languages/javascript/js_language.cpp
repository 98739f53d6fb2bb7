#include "engine/languages/javascript/js_language.h"

#include "engine/languages/common/remedies.h"
#include "engine/languages/javascript/api_help.h"
#include "engine/languages/javascript/js_job.h"
#include "engine/languages/javascript/script_editor.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/text.h"
#include <QRegularExpression>

namespace engine {

JsLanguage::JsLanguage()
    : Language(
          {.id = "javascript", .name = "JavaScript", .suffix = ".js", .filePatterns = {"*.js"}})
{
}

bool JsLanguage::recognises(const QString& path) const
{
    return path.endsWith(traits().suffix, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

Result<Job> JsLanguage::load(const QString& path, const LoadChoices& choices) const
{
    choices.noteSource(path, "UTF-8");
    return readTextFile(path).transform(
        [this](const QString& code) { return Job{programOf(code)}; });
}

Program JsLanguage::programOf(const QString& listing) const
{
    return {traits().id, {{"job.js", listing}}};
}

std::shared_ptr<void> JsLanguage::warmUp(const QString& /*keptFolder*/, bool /*steps*/) const
{
    return JsJob::warmUp();
}

std::unique_ptr<JobCode> JsLanguage::start(const Request& request, const RunListener& /*listener*/,
                                           std::function<void(const QString&)> driverLog) const
{
    return std::make_unique<JsJob>(request, std::move(driverLog));
}

Syntax JsLanguage::syntax() const
{
    return {
        "break case catch class const continue default delete do else extends false finally for "
        "function if in instanceof let new null of return switch this throw true try typeof "
        "undefined var while",
        true, apiEntries()};
}

Job JsLanguage::withSetting(Job job, int index, const QString& name, const QString& value) const
{
    const QString code = ScriptEditor(job.program.listing(), index).withSetting(name, value);
    return withListing(std::move(job), code);
}

std::optional<Job> JsLanguage::withRole(Job job, int index, const JobSpec& /*spec*/, Role role,
                                        bool on) const
{
    const auto code = ScriptEditor(job.program.listing(), index).withRole(role, on);
    return code ? std::optional(withListing(std::move(job), *code)) : std::nullopt;
}

bool JsLanguage::looksLikeIts(const QString& listing) const
{
    static const QRegularExpression sign(R"(^(function \w+\(|job\.set(Mapper|Reducer)\())",
                                         QRegularExpression::MultilineOption);
    return bareCode(listing).contains(sign);
}

QString JsLanguage::bareCode(const QString& listing) const
{
    return withoutCommentsAndLiterals(listing, Dialect::JavaScript);
}

std::vector<WrittenPart> JsLanguage::unnamedParts(const Program& program) const
{
    return unnamedPartsIn(program.listing(), Dialect::JavaScript);
}

/// Only beans are objects here. Texts and numbers are plain values.
std::optional<KeptObject> JsLanguage::keptObject(const Program& program, const JobSpec& spec,
                                                 Role role) const
{
    if (role == Role::Mapper || (!spec.mapOutput.key.isBean && !spec.mapOutput.value.isBean))
        return std::nullopt;
    auto kept = keptObjectIn(program.listing(), Dialect::JavaScript, spec.function(role));
    if (kept)
        kept->copy
            = fill("new %1(%2)", (kept->isKey ? spec.mapOutput.key : spec.mapOutput.value).name,
                   kept->isParameter && !kept->isKey ? QString("value") : kept->variable);
    return kept;
}

QString JsLanguage::remedyFor(const Program& program, Cause cause,
                              const QStringList& arguments) const
{
    const OwnNames own = ownNamesIn(program.listing(), Dialect::JavaScript);
    switch (cause) {
    case Cause::HeaderRow:
        return adviceToPassOver(arguments.value(0), "if (" + own.line + " === %1) return;",
                                "if (" + own.line + ".startsWith(%1)) return;");
    case Cause::BlankRow:
        return adviceToPassOver(fill(R"(if (!/[^\s,;]/.test(%1)) return;)", own.line));
    case Cause::QuotedCells:
        return fill(
            Tr::tr("Use %1.getCells(%2) in place of %2.split, since it knows about quotes."),
            own.context, own.line);
    case Cause::KeyWithoutOrder:
        return Tr::tr("Give it a compareTo method, or call job.setSortComparator.");
    case Cause::SequenceFileAsText:
        return fill(Tr::tr("Call %1."), QString("job.setInputFormat(SequenceFileInputFormat)"));
    case Cause::FileCreatedTwice:
        return fill(Tr::tr("Create each file once, and keep what %1 returns."),
                    QString("task.create"));
    case Cause::FileCommittedTwice:
        return fill(Tr::tr("Put %1 into the name."), QString("task.partition"));
    case Cause::NegativePartition:
        return fill(Tr::tr("Clear the sign first, as Hadoop does: %1"),
                    QString("(hash & 0x7fffffff) % numReducers"));

    case Cause::PartNeverSet:
        return fill(Tr::tr("Call %1."),
                    fill(arguments.value(0) == "Partitioner" ? "job.set%1(%2)"
                                                             : "job.set%1(%2, KeyType, ValueType)",
                         arguments.value(0), arguments.value(1)));

    default: return {};
    }
}

} // namespace engine
