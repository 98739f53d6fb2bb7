#include "engine/languages/javascript/js_task.h"

#include "engine/languages/javascript/js_key_table.h"
#include "engine/languages/javascript/js_values.h"
#include "engine/stages/input/input_files.h"
#include "engine/stages/input/line_reader.h"
#include "engine/stages/input/map_input.h"
#include "engine/stages/output/attempt_files.h"
#include "engine/stages/output/output_collector.h"
#include "engine/stages/shuffle/group_reader.h"
#include "engine/system/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopedValueRollback>

namespace engine {
namespace {

QString toJsonText(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace

JsTask::JsTask(const QString& source, TaskContext& context, LineCounter* counter)
    : JsRealm(context.life, context.job.settings.timeoutMs)
    , m_context(context)
    , m_counter(counter)
    , m_sortComparator(js())
    , m_groupingComparator(js())
{
#define NATIVE(name) JS_FN(#name, (native<JsTask, &JsTask::name>), 0, 0)
    static const std::vector<JSFunctionSpec> natives{
        NATIVE(resume),      NATIVE(offerKey),      NATIVE(passOn),     NATIVE(nextRecord),
        NATIVE(nextGroup),   NATIVE(nextValue),     NATIVE(reread),     NATIVE(take),
        NATIVE(put),         NATIVE(write),         NATIVE(inputSplit), NATIVE(count),
        NATIVE(counterSlot), NATIVE(cacheFile),     NATIVE(createFile), NATIVE(writeFile),
        NATIVE(pairWritten), NATIVE(iteratedTwice), NATIVE(cells),      NATIVE(column)};
#undef NATIVE
    load(source, natives);
    m_loaded = true;
    const JS::RootedValue setup(js(), JS::StringValue(newString(js(), setupJson())));
    call("startTask", JS::HandleValueArray(setup));
    m_sortComparator = call("sortComparator");
    m_groupingComparator = call("groupingComparator");
}

QString JsTask::setupJson() const
{
    const JobContext& job = m_context.job;
    const auto names
        = [](const PairType& types) { return QJsonArray{types.key.name, types.value.name}; };
    QJsonObject properties;
    for (const auto& [name, value] : job.spec.properties)
        properties[name] = value;
    QJsonArray cacheFiles;
    for (const InputFile& file : job.cacheFiles)
        cacheFiles << file.name;
    return toJsonText({{"job", m_context.id.job},
                       {"isMap", m_context.id.kind == TaskKind::Map},
                       {"partition", m_context.id.task},
                       {"partFile", partFileName(job.spec, job.settings, m_context.id)},
                       {"reducers", job.settings.reducers},
                       {"input", names(job.spec.input)},
                       {"mapOutput", names(job.spec.mapOutput)},
                       {"reduceOutput", names(job.spec.reduceOutput)},
                       {"properties", properties},
                       {"cacheFiles", cacheFiles}});
}

void JsTask::log(const QString& text)
{
    if (m_loaded) // What the script logs as it loads has been shown once, for the driver.
        m_context.log(text);
}

void JsTask::run(const char* function, Stage stage)
{
    const QScopedValueRollback current(m_stage, &stage);
    call(function);
}

void JsTask::map(MapInput& input, Collector& output)
{
    run("runMapper", {{.records = &input, .output = &output}});
}

void JsTask::combine(GroupReader& input, Collector& output)
{
    run("runCombiner", {{.groups = &input, .output = &output}});
}

void JsTask::reduce(GroupReader& input, Collector& output)
{
    run("runReducer", {{.groups = &input, .output = &output}});
}

int JsTask::compare(Role role, Bytes a, Bytes b)
{
    m_context.life.work();
    m_unread = {a, b};
    return call(role == Role::SortComparator ? m_sortComparator : m_groupingComparator,
                JS::HandleValueArray::empty())
        .toInt32();
}

std::unique_ptr<KeyTable> JsTask::loadKeys(int count, const std::function<Bytes(int)>& keyAt)
{
    m_keyAt = &keyAt;
    const JS::RootedValue size(js(), JS::Int32Value(count));
    const JS::RootedObject table(js(), &call("loadKeys", JS::HandleValueArray(size)).toObject());
    return std::make_unique<JsKeyTable>(*this, js(), table);
}

void JsTask::offerKey(const JS::CallArgs& args)
{
    m_context.life.work();
    m_unread[0] = (*m_keyAt)(args[0].toInt32());
    args.rval().setUndefined();
}

/// SpiderMonkey reads the clock twice for each outermost call, and not for the calls within one.
void JsTask::enclose(const std::function<void()>& work)
{
    m_enclosed = &work;
    call("enclose");
}

void JsTask::resume(const JS::CallArgs& args)
{
    (*m_enclosed)();
    args.rval().setUndefined();
}

void JsTask::nextRecord(const JS::CallArgs& args)
{
    Record record;
    args.rval().setBoolean(need(m_stage, &Stage::records).next(record));
    offer(record);
}

void JsTask::nextGroup(const JS::CallArgs& args)
{
    GroupReader& groups = need(m_stage, &Stage::groups);
    const QScopedValueRollback<Stage*> none(m_stage, nullptr);
    args.rval().setBoolean(groups.nextGroup());
    offer(groups.current());
}

void JsTask::nextValue(const JS::CallArgs& args)
{
    GroupReader& groups = need(m_stage, &Stage::groups);
    const QScopedValueRollback<Stage*> none(m_stage, nullptr);
    args.rval().setBoolean(groups.nextValue());
    offer(groups.current());
}

void JsTask::reread(const JS::CallArgs& args)
{
    offer(need(m_stage, &Stage::groups).current());
    args.rval().setUndefined();
}

void JsTask::take(const JS::CallArgs& args)
{
    args.rval().set(
        takeValue(js(), static_cast<FieldKind>(args[0].toInt32()), m_unread.at(args[1].toInt32())));
}

void JsTask::put(const JS::CallArgs& args)
{
    need(m_stage, &Stage::output);
    args.rval().setBoolean(appendField(js(), m_stage->pair.at(args[1].toInt32()),
                                       static_cast<FieldKind>(args[0].toInt32()), args[2]));
}

Bytes JsTask::textArgument(const JS::CallArgs& args, unsigned index, size_t side)
{
    if (!args[index].isString())
        return {};
    std::string& buffer = m_stage->texts.at(side);
    buffer.clear();
    appendUtf8(js(), buffer, args[index].toString());
    return buffer;
}

void JsTask::write(const JS::CallArgs& args)
{
    Collector& output = need(m_stage, &Stage::output);
    auto& [key, value] = m_stage->pair;
    const auto whole = [&](unsigned index) {
        return args[index].isInt32() ? std::optional(args[index].toInt32()) : std::nullopt;
    };
    const Written pair{bytesOf(key), bytesOf(value),           whole(0),
                       whole(1),     textArgument(args, 2, 0), textArgument(args, 3, 1)};
    const QScopedValueRollback<Stage*> none(m_stage, nullptr);
    output.write(pair);
    key.clear();
    value.clear();
    args.rval().setUndefined();
}

void JsTask::passOn(const JS::CallArgs& args)
{
    const Record& record = need(m_stage, &Stage::groups).current();
    need(m_stage, &Stage::output)
        .write(
            {record.key, record.value, {}, {}, textArgument(args, 0, 0), textArgument(args, 1, 1)});
    args.rval().setUndefined();
}

void JsTask::inputSplit(const JS::CallArgs& args)
{
    const MapInput& input = need(m_stage, &Stage::records);
    // The script passes the range that it last saw, and asks for every record of a join.
    const int range = input.rangeIndex();
    if (args[0].isInt32() && args[0].toInt32() == range) {
        args.rval().setUndefined();
        return;
    }
    args.rval().setString(newString(js(),
                                    toJsonText({{"range", range},
                                                {"fileName", input.file().name},
                                                {"start", input.range().storedStart},
                                                {"length", input.range().storedLength}})));
}

void JsTask::cells(const JS::CallArgs& args)
{
    const auto row = need(m_stage, &Stage::records).cellsOf(textOf(js(), args[0]));
    args.rval().set(row ? JS::ObjectValue(*newArrayOfStrings(js(), *row)) : JS::NullValue());
}

void JsTask::column(const JS::CallArgs& args)
{
    const auto index = need(m_stage, &Stage::records).table().columnNamed(textOf(js(), args[0]));
    args.rval().set(index ? JS::Int32Value(*index) : JS::NullValue());
}

void JsTask::counterSlot(const JS::CallArgs& args)
{

    args.rval().setInt32(m_context.counterSlot(textOf(js(), args[0]), textOf(js(), args[1])));
}

void JsTask::count(const JS::CallArgs& args)
{
    const qint64 value = m_context.count(args[0].toInt32(), JS::ToInt64(args[1].toNumber()));
    args.rval().setNumber(static_cast<double>(value));
}

void JsTask::cacheFile(const JS::CallArgs& args)
{
    const InputFile& file = m_context.job.cacheFiles.at(args[0].toInt32());
    LineReader reader(file, 0, file.size);
    std::string text;
    qint64 number = 0;
    for (Bytes line; reader.next(line); text.append(line).push_back('\n')) {
        if (++number; !reader.isText(line))
            failNotText(file, number, "UTF-8");
    }
    m_context.life.work();
    args.rval().setString(newString(js(), fromUtf8(text)));
}

void JsTask::createFile(const JS::CallArgs& args)
{
    args.rval().setInt32(m_context.files->create(textOf(js(), args[0]), {}));
}

void JsTask::writeFile(const JS::CallArgs& args)
{
    std::string text;
    appendUtf8(js(), text, args[1].toString());
    m_context.files->write(args[0].toInt32(), text);
    args.rval().setUndefined();
}

void JsTask::pairWritten(const JS::CallArgs& args)
{
    m_context.recorder.outputDone();
    args.rval().setUndefined();
}

void JsTask::iteratedTwice(const JS::CallArgs& args)
{
    m_context.recorder.iteratedTwice();
    args.rval().setUndefined();
}

} // namespace engine
