#pragma once

#include "engine/languages/javascript/spidermonkey.h"

#include <QtGlobal>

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

    /// The job API, compiled by the first realm on this thread for all of them.
    RefPtr<JS::Stencil> api;

private:
    JsThread();

    JSContext* m_context = nullptr;
};

} // namespace engine
