#include "engine/languages/javascript/js_debugger.h"

#include "engine/languages/javascript/js_values.h"
#include "engine/system/files.h"

#include <QJsonDocument>

namespace engine {
namespace {

JsDebugger& debuggerOf(JSContext* context)
{
    return *static_cast<JsDebugger*>(
        JS::GetReservedSlot(JS::CurrentGlobalOrNull(context), 0).toPrivate());
}

} // namespace

JsDebugger::JsDebugger(JSContext* context, JS::HandleObject watched, LineCounter* counter,
                       CodeRecorder* recorder)
    : m_context(context)
    , m_global(context)
    , m_script(context)
    , m_counter(counter)
    , m_recorder(recorder)
{
    static const JSClass globalClass{
        "debugger", JSCLASS_GLOBAL_FLAGS, &JS::DefaultGlobalClassOps, nullptr, nullptr, nullptr};
    static const std::vector<JSFunctionSpec> natives{
        JS_FN("hit", &JsDebugger::hit, 4, 0), JS_FN("know", &JsDebugger::know, 1, 0), JS_FS_END};
    static const QByteArray source = readWhole(":/job_api/debugger.js");
    JS::RealmOptions options;
    options.creationOptions().setNewCompartmentInSystemZone();
    m_global = JS_NewGlobalObject(context, &globalClass, nullptr, JS::FireOnNewGlobalHook, options);
    if (m_global.get() == nullptr)
        throw std::bad_alloc();
    const JSAutoRealm realm(context, m_global);
    JS::SetReservedSlot(m_global, 0, JS::PrivateValue(this));
    JS::RootedValue value(context, JS::ObjectValue(*watched));
    JS::SourceText<mozilla::Utf8Unit> text;
    if (!JS_DefineDebuggerObject(context, m_global)
        || !JS_DefineFunctions(context, m_global, natives.data()) || !JS_WrapValue(context, &value)
        || !JS_SetProperty(context, m_global, "watched", value)
        || !text.init(context, source.constData(), source.size(), JS::SourceOwnership::Borrowed)
        || !JS::Evaluate(context, JS::CompileOptions(context), text, &value)) {
        JS_ClearPendingException(context);
        throw std::bad_alloc();
    }
    m_script = &value.toObject();
}

JsDebugger::~JsDebugger()
{
    ask("detach");
}

QVariant JsDebugger::ask(const char* function) const
{
    const JSAutoRealm realm(m_context, m_global);
    JS::RootedValue answer(m_context);
    if (!JS_CallFunctionName(m_context, m_script, function, JS::HandleValueArray::empty(), &answer))
        JS_ClearPendingException(m_context);
    return QJsonDocument::fromJson(textOf(m_context, answer).toUtf8()).toVariant();
}

bool JsDebugger::know(JSContext* context, unsigned count, JS::Value* values)
{
    const JS::CallArgs args = JS::CallArgsFromVp(count, values);
    if (LineCounter* counter = debuggerOf(context).m_counter)
        counter->add(static_cast<int>(args[0].toNumber()), 0, 0);
    args.rval().setUndefined();
    return true;
}

bool JsDebugger::hit(JSContext* context, unsigned count, JS::Value* values)
{
    const JS::CallArgs args = JS::CallArgsFromVp(count, values);
    JsDebugger& self = debuggerOf(context);
    const auto number = [&](unsigned index) { return static_cast<int>(args[index].toNumber()); };
    const LineHit hit{number(0), number(1), number(2), args[3].isTrue()};
    const auto caller = [&] {
        const QVariantList answer = self.ask("caller").toList();
        return LineCaller{answer.value(0).toString(), answer.value(1, -1).toInt()};
    };
    try {
        if (self.m_counter != nullptr)
            self.m_counter->add(hit.line, hit.offset);
        self.m_isFull = self.m_recorder != nullptr
            && !self.m_recorder->hit(hit, caller, [&] { return self.ask("variables").toList(); });
    } catch (const std::bad_alloc&) {
        self.m_isFull = true;
    }
    args.rval().setBoolean(!self.m_isFull);
    return true;
}

} // namespace engine
