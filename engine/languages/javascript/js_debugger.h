#pragma once

#include "engine/languages/common/line_counter.h"
#include "engine/languages/javascript/spidermonkey.h"
#include "engine/stages/code_recorder.h"

namespace engine {

/// Watches the job's lines in one realm, through SpiderMonkey's Debugger. That has to live in a
/// realm of its own, where debugger.js drives it.
class JsDebugger {
public:
    /// Borrows the counter and the recorder. Either may be null.
    JsDebugger(JSContext* context, JS::HandleObject watched, LineCounter* counter,
               CodeRecorder* recorder);
    ~JsDebugger();
    Q_DISABLE_COPY_MOVE(JsDebugger)

    /// Whether it has stopped the job's code, because the recorder had no more room.
    [[nodiscard]] bool isFull() const { return m_isFull; }

private:
    static bool hit(JSContext* context, unsigned count, JS::Value* values);
    static bool know(JSContext* context, unsigned count, JS::Value* values);
    /// Calls one of the functions that debugger.js returns, and reads the JSON that it gives.
    QVariant ask(const char* function) const;

    JSContext* m_context;
    JS::PersistentRootedObject m_global;
    JS::PersistentRootedObject m_script;
    LineCounter* m_counter;
    CodeRecorder* m_recorder;
    bool m_isFull = false;
};

} // namespace engine
