#include "engine/languages/javascript/js_job.h"

#include "engine/languages/javascript/js_task.h"
#include "engine/languages/javascript/js_values.h"
#include "engine/system/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace engine {
namespace {

class DriverRealm : public JsRealm {
public:
    DriverRealm(const SignOfLife& life, int timeoutMs, std::function<void(const QString&)> log)
        : JsRealm(life, timeoutMs), m_log(std::move(log))
    {
    }

    QJsonObject describe()
    {
        return QJsonDocument::fromJson(textOf(js(), call("describe")).toUtf8()).object();
    }

private:
    void log(const QString& text) override { m_log(text); }

    std::function<void(const QString&)> m_log;
};

WritableType readBean(const QJsonObject& bean)
{
    WritableType type{.name = bean["name"].toString(),
                      .isBean = true,
                      .hasOrder = bean["hasOrder"].toBool(),
                      .hasHash = bean["hasHash"].toBool()};
    for (const QJsonValue field : bean["fields"].toArray())
        type.fields.push_back(
            {field["name"].toString(), static_cast<FieldKind>(field["kind"].toInt())});
    return type;
}

CodeFunction locateFunction(const QJsonValue& function, const QString& source)
{
    const QString text = function["text"].toString();
    const qsizetype start = text.isEmpty() ? -1 : source.indexOf(text);
    if (start < 0)
        return {.name = function["name"].toString()};
    const int first = static_cast<int>(QStringView(source).left(start).count(u'\n')) + 1;
    return {function["name"].toString(), first, first + static_cast<int>(text.count(u'\n'))};
}

JobSpec readSpec(const QJsonValue& job, const std::vector<WritableType>& beans,
                 const QString& source)
{
    JobSpec spec;
    spec.beans = beans;
    spec.inputFormat = inputFormatNamed(job["inputFormat"].toString());
    spec.outputFormat = outputFormatNamed(job["outputFormat"].toString());
    for (const QJsonValue entry : job["properties"].toArray())
        spec.properties
            = overlay(std::move(spec.properties), {{entry[0].toString(), entry[1].toString()}});

    const auto typeNamed = [&](const QJsonValue& name) {
        const auto bean = std::ranges::find(beans, name.toString(), &WritableType::name);
        return bean != beans.end()
            ? *bean
            : WritableType::builtIn(name.toString()).value_or(PairType{}.value);
    };
    const std::map<Role, PairType*> outputs{{Role::Mapper, &spec.mapOutput},
                                            {Role::Combiner, &spec.combineOutput},
                                            {Role::Reducer, &spec.reduceOutput}};
    for (const auto& [name, role] : rolesByName()) {
        const QJsonValue function = job["functions"][name];
        if (!function.isObject())
            continue;
        spec.functions[role] = locateFunction(function, source);
        if (outputs.contains(role))
            *outputs.at(role) = {typeNamed(function["types"][0]), typeNamed(function["types"][1])};
    }
    return spec;
}

} // namespace

JsJob::JsJob(const Request& request, std::function<void(const QString&)> driverLog)
    : m_request(request), m_source(request.job.program.listing()), m_driverLog(std::move(driverLog))
{
    m_source.replace("\r\n", "\n").replace(u'\r', u'\n');
}

void JsJob::runDriver()
{
    const SignOfLife still;
    DriverRealm realm(still, m_request.job.driverTimeoutMs(), m_driverLog);
    if (counter() != nullptr)
        realm.debug(counter(), nullptr);
    realm.load(m_source, {});
    const QJsonObject description = realm.describe();
    std::vector<WritableType> beans;
    for (const QJsonValue bean : description["beans"].toArray())
        beans.push_back(readBean(bean.toObject()));
    const QJsonArray jobs = description["jobs"].toArray();
    if (jobs.isEmpty() || jobs.size() > limits::chainedJobs)
        fail(fill(Tr::tr("A script must have from 1 to %1 jobs"), limits::chainedJobs));
    for (const QJsonValue job : jobs)
        m_specs.push_back(readSpec(job, beans, m_source));
}

std::optional<Submission> JsJob::nextJob(std::span<const JobSummary> done)
{
    if (done.empty())
        runDriver();
    const size_t index = done.size();
    if (index == m_specs.size())
        return std::nullopt;
    const auto outputOf = [this](size_t job) {
        return job + 1 == m_specs.size() ? m_request.outputFolder
                                         : fill("%1/output-%2", m_request.scratchFolder, job);
    };
    return Submission{m_specs[index],
                      index == 0 ? m_request.job.inputs
                                 : std::vector<Source>{{.path = outputOf(index - 1)}},
                      outputOf(index), index > 0, static_cast<int>(m_specs.size())};
}

std::unique_ptr<TaskCode> JsJob::startTask(TaskContext& context)
{
    return std::make_unique<JsTask>(m_source, context, counter());
}

std::shared_ptr<void> JsJob::warmUp()
{
    return JsThread::current();
}

} // namespace engine
