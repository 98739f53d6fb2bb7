#include "engine/languages/javascript/js_language.h"

#include "engine/languages/common/remedies.h"
#include "engine/languages/javascript/api_help.h"
#include "engine/languages/javascript/js_job.h"
#include "engine/languages/javascript/script_editor.h"
#include "engine/stages/input/text_file.h"
#include "engine/system/text.h"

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

Result<Job> JsLanguage::load(const QString& path, const LoadChoices& /*choices*/) const
{
    return readTextFile(path).map([this](const QString& code) { return Job{programOf(code)}; });
}

Program JsLanguage::programOf(const QString& listing) const
{
    return {traits().id, {{"job.js", listing}}};
}

std::vector<JobTemplate> JsLanguage::templates() const
{
    const auto make = [this](const QString& title, const QString& name) {
        return JobTemplate{
            title,
            {programOf(readWhole(":/templates/" + name)),
             {{.name = "sales.csv", .content = readWhole(":/templates/sales.csv")}}}};
    };
    return {make(Tr::tr("Count by key"), "count.js"), make(Tr::tr("Sum with a bean"), "bean.js"),
            make(Tr::tr("Secondary sort"), "secondary-sort.js"),
            make(Tr::tr("Map-only filter"), "filter.js")};
}

std::shared_ptr<void> JsLanguage::warmUp(const QString& /*keptFolder*/) const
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

QString JsLanguage::remedyFor(Cause cause, const QStringList& arguments) const
{
    switch (cause) {
    case Cause::HeaderRow:
        return adviceToPassOver(arguments.value(0), "if (line === %1) return;",
                                "if (line.startsWith(%1)) return;");
    case Cause::BlankRow: return adviceToPassOver(R"(if (!/[^\s,;]/.test(line)) return;)");
    case Cause::QuotedCells:
        return Tr::tr(
            "Use context.getCells(line) in place of line.split, since it knows about quotes.");
    case Cause::KeyWithoutOrder:
        return Tr::tr("Give it a compareTo method, or call job.setSortComparator.");
    case Cause::SequenceFileAsText:
        return fill(Tr::tr("Call %1."), QString("job.setInputFormat(SequenceFileInputFormat)"));
    case Cause::FileCreatedTwice:
        return fill(Tr::tr("Create each file once, and keep what %1 returns."),
                    QString("task.create"));
    case Cause::FileCommittedTwice:
        return fill(Tr::tr("Put %1 into the name."), QString("task.partition"));
    default: return {};
    }
}

} // namespace engine
