#include "engine/languages/javascript/js_realm.h"

#include "engine/languages/javascript/js_values.h"
#include "engine/model/limits.h"
#include "engine/system/text.h"

#include <QFile>

namespace engine {
namespace {

constexpr auto jobFileName = "job";

JS::RealmOptions realmOptions()
{
    JS::RealmOptions options;
    // Realms in one zone share the JIT's stubs, and so each need not compile them again.
    options.creationOptions().setNewCompartmentInSystemZone();
    // Math.sin and its kin then have the same last digits on every system.
#if MOZJS_MAJOR_VERSION >= 128
    options.creationOptions().setAlwaysUseFdlibm(true);
#else
    JS::SetUseFdlibmForSinCosTan(true);
#endif
    return options;
}

const char* fileNameOf(const JSErrorReport& report)
{
#if MOZJS_MAJOR_VERSION >= 128
    return report.filename.c_str();
#else
    return report.filename;
#endif
}

/// The API's files share one scope, which the job cannot see into.
QByteArray readApiSource()
{

    QByteArray source = "(function (host) { 'use strict';";
    for (const QString name :
         {"messages", "types", "partitioners", "driver", "context", "key_table", "task"}) {
        QFile file(":/job_api/" + name + ".js");
        file.open(QIODevice::ReadOnly);
        source += file.readAll();
    }
    return source + "return entryPoints; })";
}

} // namespace

JsRealm::JsRealm(const SignOfLife& life, int timeoutMs)
    : m_global(js()), m_api(js()), m_life(life), m_timeoutMs(timeoutMs)
{
    m_thread->collectDeadRealms();
    static const JSClass globalClass{
        "global", JSCLASS_GLOBAL_FLAGS, &JS::DefaultGlobalClassOps, nullptr, nullptr, nullptr};
    m_global
        = JS_NewGlobalObject(js(), &globalClass, nullptr, JS::FireOnNewGlobalHook, realmOptions());
    if (m_global.get() == nullptr)
        throw std::bad_alloc();
    m_outerRealm = JS::EnterRealm(js(), m_global);
    JS_SetContextPrivate(js(), this);
    if (timeoutMs > 0)
        m_watchdog = std::jthread([this](const std::stop_token& stop) { watchForStall(stop); });
}

JsRealm::~JsRealm()
{
    m_watchdog = {};
    m_debugger.reset();
    JS_SetContextPrivate(js(), nullptr);
    JS::LeaveRealm(js(), m_outerRealm);
}

void JsRealm::load(const QString& source, std::span<const JSFunctionSpec> natives)
{
    std::vector<JSFunctionSpec> functions(natives.begin(), natives.end());
    functions.insert(functions.end(),
                     {JS_FN("fail", (native<JsRealm, &JsRealm::failNative>), 3, 0),
                      JS_FN("log", (native<JsRealm, &JsRealm::logNative>), 1, 0),
                      JS_FN("translate", (native<JsRealm, &JsRealm::translateNative>), 1, 0),
                      JS_FN("hash", (native<JsRealm, &JsRealm::hashNative>), 2, 0), JS_FS_END});
    const JS::RootedObject host(js(), JS_NewPlainObject(js()));
    check(host.get() != nullptr && JS_DefineFunctions(js(), host, functions.data()));

    RefPtr<JS::Stencil>& api = m_thread->api;
    if (api == nullptr)
        api = compile(readApiSource(), "api");
    JS::RootedValue value(js());
    execute(api, &value);
    const JS::RootedValue hostValue(js(), JS::ObjectValue(*host));
    m_api = &call(value, JS::HandleValueArray(hostValue)).toObject();
    execute(compile(source.toUtf8(), jobFileName), &value);
}

RefPtr<JS::Stencil> JsRealm::compile(const QByteArray& source, const char* fileName)
{
    JS::CompileOptions options(js());
    options.setFileAndLine(fileName, 1).setForceFullParse();
    JS::SourceText<mozilla::Utf8Unit> text;
    check(text.init(js(), source.constData(), source.size(), JS::SourceOwnership::Borrowed));
    RefPtr<JS::Stencil> compiled = JS::CompileGlobalScriptToStencil(js(), options, text);
    check(compiled != nullptr);
    return compiled;
}

void JsRealm::execute(const RefPtr<JS::Stencil>& compiled, JS::MutableHandleValue result)
{
    const JS::RootedScript script(
        js(), JS::InstantiateGlobalStencil(js(), JS::InstantiateOptions(), compiled));
    check(script.get() != nullptr && JS_ExecuteScript(js(), script, result));
}

JS::Value JsRealm::call(const char* name, const JS::HandleValueArray& arguments)
{
    JS::RootedValue function(js());
    check(JS_GetProperty(js(), m_api, name, &function));
    return call(function, arguments);
}

JS::Value JsRealm::call(JS::HandleValue function, const JS::HandleValueArray& arguments)
{
    JS::RootedValue result(js());
    check(JS::Call(js(), JS::UndefinedHandleValue, function, arguments, &result));
    return result.get();
}

void JsRealm::check(bool succeeded)
{
    if (succeeded)
        return;
    if (m_stopReason)
        std::rethrow_exception(std::exchange(m_stopReason, {}));
    if (m_debugger && m_debugger->isFull())
        CodeRecorder::endRun();
    throw FailureError(takeScriptError());
}

void JsRealm::stopWith(std::exception_ptr reason)
{
    JS_ClearPendingException(js());
    try {
        std::rethrow_exception(std::move(reason));
    } catch (FailureError& error) {
        if (error.failure().codeLine == 0)
            error.failure().codeLine = currentLine();
        m_stopReason = std::current_exception();
    } catch (...) {
        m_stopReason = std::current_exception();
    }
}

Failure JsRealm::takeScriptError()
{
    JS::ExceptionStack thrown(js());
    JS::ErrorReportBuilder report(js());
    if (JS_IsThrowingOutOfMemory(js()) || !JS::StealPendingExceptionStack(js(), &thrown)
        || !report.init(js(), thrown, JS::ErrorReportBuilder::NoSideEffects)) {
        JS_ClearPendingException(js());
        return outOfMemory();
    }
    Failure failure{.message = shortened(QString::fromUtf8(report.toStringResult().c_str()), 1000),
                    .cause = Cause::BadRecord,
                    .codeLine = jobLineIn(thrown.stack())};
    if (failure.codeLine == 0 && qstrcmp(fileNameOf(*report.report()), jobFileName) == 0)
        failure.codeLine = static_cast<int>(report.report()->lineno);
    return failure;
}

int JsRealm::jobLineIn(JS::HandleObject stack)
{
    JS::RootedObject frame(js(), stack);
    JS::RootedString file(js());
    for (; frame.get() != nullptr; JS::GetSavedFrameParent(js(), nullptr, frame, &frame)) {
        JS::GetSavedFrameSource(js(), nullptr, frame, &file);
        bool inJob = false;
        if (!JS_StringEqualsAscii(js(), file, jobFileName, &inJob) || !inJob)
            continue;
        uint32_t line = 0;
        JS::GetSavedFrameLine(js(), nullptr, frame, &line);
        return static_cast<int>(line);
    }
    return 0;
}

void JsRealm::debug(LineCounter* counter, CodeRecorder* recorder)
{
    m_debugger.emplace(js(), m_global, counter, recorder);
}

int JsRealm::currentLine()
{
    constexpr int frames = 8;
    JS::RootedObject stack(js());
    if (JS::CaptureCurrentStack(js(), &stack, JS::StackCapture(JS::MaxFrames(frames))))
        return jobLineIn(stack);
    JS_ClearPendingException(js());
    return 0;
}

/// Interrupts only once time is up: a regular expression gives up if it is interrupted a few times.
void JsRealm::watchForStall(const std::stop_token& stop)
{
    m_life.watch(m_timeoutMs, stop, [this](quint64 beats) {
        m_stalledAt = beats;
        JS_RequestInterruptCallback(js());
    });
}

bool JsRealm::mayGoOn(JSContext* context)
{
    // If the sign of life has moved since, the time went on the engine's own work.
    auto* realm = static_cast<JsRealm*>(JS_GetContextPrivate(context));
    if (realm == nullptr || realm->m_stalledAt != realm->m_life.beats())
        return true;
    realm->stopWith(std::make_exception_ptr(FailureError(timedOut(realm->m_timeoutMs))));
    return false;
}

void JsRealm::failNative(const JS::CallArgs& args)
{
    throw FailureError({.message = textOf(js(), args.get(0)),
                        .advice = textOf(js(), args.get(1)),
                        .cause = args.get(2).isTrue() ? Cause::BadRecord : Cause::Other});
}

void JsRealm::logNative(const JS::CallArgs& args)
{
    m_logLimit.pass(textOf(js(), args.get(0)), [this](const QString& line) { log(line); });
    args.rval().setUndefined();
}

void JsRealm::translateNative(const JS::CallArgs& args)
{
    args.rval().setString(newString(js(), Tr::tr(qUtf8Printable(textOf(js(), args.get(0))))));
}

void JsRealm::hashNative(const JS::CallArgs& args)
{
    const auto kind = static_cast<FieldKind>(args[0].toInt32());
    ByteBuffer bytes;
    if (appendField(js(), bytes, kind, args.get(1)))
        args.rval().setInt32(hashField(kind, bytesOf(bytes)));
    else
        args.rval().setUndefined();
}

} // namespace engine
