#pragma once

#include "engine/languages/javascript/spidermonkey.h"

#include <QtGlobal>
#include <limits>

#include <memory>

namespace engine {

/// SpiderMonkey's state for one thread. Making it takes about 10 ms, so tasks share it.
class JsThread {
public:
    /// The calling thread's JsThread, which lives as long as some code on that thread holds it.
    [[nodiscard]] static std::shared_ptr<JsThread> current();
    ~JsThread();
    Q_DISABLE_COPY_MOVE(JsThread)

    [[nodiscard]] JSContext* context() const { return m_context; }

    /// Frees the memory of realms that have ended. Call it before making each new realm.
    /// SpiderMonkey collects a realm's garbage only when that realm allocates, so an ended realm
    /// would otherwise never be freed.
    void collectDeadRealms();

    /// The job API, compiled by the first realm on this thread for all of them.
    RefPtr<JS::Stencil> api;

private:
    JsThread();

    JSContext* m_context = nullptr;
    std::unique_ptr<JS::JobQueue> m_promiseJobs;
    int m_deadRealms = 0;
    qint64 m_leastMemory = std::numeric_limits<qint64>::max(); ///< Since the last collection.
};

} // namespace engine
