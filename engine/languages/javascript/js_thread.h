#pragma once

#include "engine/languages/javascript/spidermonkey.h"

#include <QtGlobal>
#include <limits>

#include <memory>

namespace engine {

/// SpiderMonkey's state for one thread. Making it takes about 10 ms, so tasks share it.
class JsThread {
public:
    /// The calling thread's, which lives for as long as someone on that thread holds it.
    [[nodiscard]] static std::shared_ptr<JsThread> current();
    ~JsThread();
    Q_DISABLE_COPY_MOVE(JsThread)

    [[nodiscard]] JSContext* context() const { return m_context; }

    /// Call it before each new realm. SpiderMonkey collects a realm's garbage only when that realm
    /// allocates, so one that has ended would stay for ever.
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
