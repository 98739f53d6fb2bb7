#pragma once

#include "engine/languages/common/line_counter.h"
#include "engine/languages/java/jvm.h"
#include "engine/stages/code_recorder.h"

#include <jvmti.h>

namespace engine {

/// Watches the lines of one run's Java through the JVM's tool interface, with a breakpoint on each.
class JavaDebugger {
public:
    /// The option that a JVM has to be started with. It makes all Java a little slower.
    static constexpr auto jvmOption = "-agentlib:shufflescope";

    /// Call it before any class of the job is loaded. A survey watches and counts from the start.
    JavaDebugger(const Jvm& jvm, bool isSurvey);
    ~JavaDebugger();
    Q_DISABLE_COPY_MOVE(JavaDebugger)

    /// Takes the bridge's answer to `outline`, which names the job's classes and their lines.
    void takeOutline(const QVariantMap& outline);
    /// From now on, the lines that the calling thread runs go to the recorder. Null ends that.
    void watchThread(CodeRecorder* recorder);
    [[nodiscard]] std::map<int, qint64> lineRuns() const { return m_counter.runs(); }
    /// Whether it has stopped the job's code, because a recorder had no more room.
    [[nodiscard]] bool isFull() const { return m_isFull; }

    /// While one of these lives, the calling thread runs the job's code only for our own ends.
    class Pause {
    public:
        Pause();
        ~Pause();
        Q_DISABLE_COPY_MOVE(Pause)
    };

private:
    struct Breakpoint {
        int line = 0;
        std::optional<jlocation> jumpsTo{};
    };

    static void JNICALL onClass(jvmtiEnv* tools, JNIEnv* env, jthread thread, jclass type);
    static void JNICALL onBreakpoint(jvmtiEnv* tools, JNIEnv* env, jthread thread, jmethodID method,
                                     jlocation at);

    void setBreakpoints(jclass type);
    void setBreakpoints(jmethodID method, int linesBefore);
    void hit(JNIEnv& env, jthread thread, jmethodID method, jlocation at);
    [[nodiscard]] QByteArray signatureOf(jclass type) const;
    [[nodiscard]] QByteArray ownerOf(jmethodID method) const;
    [[nodiscard]] bool isBridge(jmethodID method) const;
    [[nodiscard]] std::vector<jvmtiFrameInfo> stackOf(jthread thread) const;
    [[nodiscard]] LineCaller callerOf(jthread thread, int depth) const;
    [[nodiscard]] QVariantList variablesAt(JNIEnv& env, jthread thread, jmethodID method,
                                           jlocation at) const;

    const Jvm& m_jvm;
    jvmtiEnv* m_tools = nullptr;
    jclass m_variables;
    jclass m_stop;
    bool m_isSurvey;
    std::atomic<bool> m_isFull = false;
    LineCounter m_counter;

    mutable std::recursive_mutex m_mutex;    ///< For the four below.
    std::map<QByteArray, int> m_linesBefore; ///< By the signature of each of the job's classes.
    std::vector<jclass> m_classes;           ///< Those of them that are loaded.
    std::map<std::pair<jmethodID, jlocation>, Breakpoint> m_breakpoints;
    bool m_isArmed;
};

} // namespace engine
