#include "engine/languages/javascript/js_thread.h"

#include "engine/languages/javascript/js_realm.h"
#include "engine/model/limits.h"
#include "engine/system/memory.h"

#include <js/LocaleSensitive.h>
#include <mutex>

namespace engine {
namespace {

/// The library has to be started once before any thread uses it, and stopped before the process
/// ends.
struct JsLibrary {
    JsLibrary()
    {
        if (!JS_Init())
            throw std::bad_alloc();
    }
    ~JsLibrary() { JS_ShutDown(); }
    Q_DISABLE_COPY_MOVE(JsLibrary)

    std::mutex newContext;
};

/// A job has no event loop, so what follows a promise never runs. Keeping it would keep its realm.
class DroppedPromiseJobs : public JS::JobQueue {
public:
    JSObject* getIncumbentGlobal(JSContext* context) override
    {
        return JS::CurrentGlobalOrNull(context);
    }
    bool enqueuePromiseJob(JSContext*, JS::HandleObject, JS::HandleObject, JS::HandleObject,
                           JS::HandleObject) override
    {
        return true;
    }
    void runJobs(JSContext*) override {}
    [[nodiscard]] bool empty() const override { return true; }

#if MOZJS_MAJOR_VERSION >= 128
    [[nodiscard]] bool isDrainingStopped() const override { return false; }
#endif

private:
    js::UniquePtr<SavedJobQueue> saveJobQueue(JSContext*) override
    {
        return js::MakeUnique<SavedJobQueue>();
    }
};

} // namespace

std::shared_ptr<JsThread> JsThread::current()
{
    thread_local std::weak_ptr<JsThread> known;
    std::shared_ptr<JsThread> thread = known.lock();
    if (!thread)
        known = thread = std::shared_ptr<JsThread>(new JsThread);
    return thread;
}

JsThread::JsThread() : m_promiseJobs(std::make_unique<DroppedPromiseJobs>())
{
    static JsLibrary library;
    const std::scoped_lock lock(library.newContext);
    m_context = JS_NewContext(limits::codeMemory);
    if (m_context == nullptr)
        throw std::bad_alloc();
    JS_SetNativeStackQuota(m_context, 768 * kilobyte);
    JS_SetGCParameter(m_context, JSGC_MAX_NURSERY_BYTES, 4 * megabyte);
    // By default the last tenth of the heap collects at each allocation, so it never runs out.
    JS_SetGCParameter(m_context, JSGC_LARGE_HEAP_INCREMENTAL_LIMIT, 100);
    // These guard one site's secrets from another's code. A worker holds only the job's own data.
    for (const auto guard :
         {JSJITCOMPILER_SPECTRE_INDEX_MASKING, JSJITCOMPILER_SPECTRE_OBJECT_MITIGATIONS,
          JSJITCOMPILER_SPECTRE_STRING_MITIGATIONS, JSJITCOMPILER_SPECTRE_VALUE_MASKING,
          JSJITCOMPILER_SPECTRE_JIT_TO_CXX_CALLS})
        JS_SetGlobalJitCompilerOption(m_context, guard, 0);
    // Otherwise `localeCompare` and `toLocaleString` would depend on whose computer runs the job.
    JS_SetDefaultLocale(JS_GetRuntime(m_context), "en-US");
    JS::SetJobQueue(m_context, m_promiseJobs.get());
    if (!JS::InitSelfHostedCode(m_context)
        || !JS_AddInterruptCallback(m_context, &JsRealm::mayGoOn)) {
        JS_DestroyContext(m_context);
        throw std::bad_alloc();
    }
}

void JsThread::collectDeadRealms()
{
    constexpr int mostDeadRealms = 32;
    constexpr qint64 mostGarbage = 64 * megabyte;
    const qint64 memory = memoryInUse();
    m_leastMemory = std::min(m_leastMemory, memory);
    const bool hasGrown = memory - m_leastMemory > mostGarbage;
    if (++m_deadRealms < mostDeadRealms && !hasGrown)
        return;
    // Shrinking also waits until the memory has been given back, which the next task may need.
    JS::PrepareForFullGC(m_context);
    JS::NonIncrementalGC(m_context, hasGrown ? JS::GCOptions::Shrink : JS::GCOptions::Normal,
                         JS::GCReason::API);
    m_deadRealms = 0;
    m_leastMemory = memoryInUse();
}

JsThread::~JsThread()
{
    api = nullptr;
    JS_DestroyContext(m_context);
}

} // namespace engine
