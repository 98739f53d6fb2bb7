#pragma once

#include "engine/languages/common/log_limit.h"
#include "engine/languages/javascript/js_thread.h"
#include "engine/languages/javascript/spidermonkey.h"
#include "engine/model/failure.h"
#include "engine/stages/sign_of_life.h"

#include "engine/languages/javascript/js_debugger.h"
#include <span>
#include <thread>

namespace engine {

/// A fresh JavaScript environment, with the job API and the job's script loaded. It has no files,
/// network or timers. Its code is stopped if the task shows no sign of life for too long. A thread
/// has at most one realm at a time. Every error in a realm is thrown as a FailureError.
class JsRealm {
public:
    JsRealm(const SignOfLife& life, int timeoutMs);
    virtual ~JsRealm();
    Q_DISABLE_COPY_MOVE(JsRealm)

    /// Runs the script. The API's own code finds `natives` on its `host` object.
    void load(const QString& source, std::span<const JSFunctionSpec> natives);
    /// Calls one of the functions among the API's entry points.
    JS::Value call(const char* name,
                   const JS::HandleValueArray& arguments = JS::HandleValueArray::empty());
    JS::Value call(JS::HandleValue function, const JS::HandleValueArray& arguments);
    [[nodiscard]] int currentLine();
    /// From now on, tells these of each line of the job that runs. See JsDebugger.
    void debug(LineCounter* counter, CodeRecorder* recorder);

    /// SpiderMonkey's interrupt callback.
    static bool mayGoOn(JSContext* context);

protected:
    [[nodiscard]] JSContext* js() const { return m_thread->context(); }
    virtual void log(const QString& text) = 0;

    /// Makes a member function callable from JavaScript. A C++ exception cannot pass through
    /// SpiderMonkey. It is therefore stored, the script is ended in a way that the script cannot
    /// catch, and the exception is thrown again once SpiderMonkey has returned.
    template <typename Realm, void (Realm::*Method)(const JS::CallArgs&)>
    static bool native(JSContext* context, unsigned count, JS::Value* values)
    {
        auto* realm = static_cast<JsRealm*>(JS_GetContextPrivate(context));
        try {
            (static_cast<Realm*>(realm)->*Method)(JS::CallArgsFromVp(count, values));
            return true;
        } catch (...) {
            realm->stopWith(std::current_exception());
            return false;
        }
    }

private:
    [[nodiscard]] RefPtr<JS::Stencil> compile(const QByteArray& source, const char* fileName);
    void execute(const RefPtr<JS::Stencil>& compiled, JS::MutableHandleValue result);
    void watchForStall(const std::stop_token& stop);
    void check(bool succeeded);
    void stopWith(std::exception_ptr reason);
    [[nodiscard]] Failure takeScriptError();
    [[nodiscard]] int jobLineIn(JS::HandleObject stack);

    void failNative(const JS::CallArgs& args);
    void logNative(const JS::CallArgs& args);
    void translateNative(const JS::CallArgs& args);
    void hashNative(const JS::CallArgs& args);

    std::shared_ptr<JsThread> m_thread = JsThread::current();
    JS::PersistentRootedObject m_global;
    JS::PersistentRootedObject m_api;
    JS::Realm* m_outerRealm = nullptr;
    std::optional<JsDebugger> m_debugger;
    std::exception_ptr m_stopReason;
    LogLimit m_logLimit;

    const SignOfLife& m_life;
    int m_timeoutMs;
    std::atomic<quint64> m_stalledAt = std::numeric_limits<quint64>::max();
    std::jthread m_watchdog;
};

} // namespace engine
