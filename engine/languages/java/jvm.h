#pragma once

#include "engine/languages/java/java_tools.h"

#include <QVariantMap>
#include <jni.h>

#include <memory>

namespace engine {

/// The Java virtual machine in this process, with the bridge loaded. JNI allows only one machine in
/// the whole life of a process. Do not use it from the process's first thread, because Java would
/// make part of that thread's stack unusable.
class Jvm {
public:
    /// Starts the machine on the first call. It runs in the current working directory and puts its
    /// temporary files there. `bridge` is the folder of the bridge's classes. Only a machine that
    /// is started `forDebugging` can have a JavaDebugger.
    [[nodiscard]] static Jvm& start(const JavaTools& tools, const QString& bridge,
                                    bool forDebugging);

    /// Attaches the calling thread to the machine. The thread may use the other methods for as long
    /// as it keeps the returned pointer.
    [[nodiscard]] std::shared_ptr<void> attach() const;
    [[nodiscard]] JNIEnv& env() const;

    /// Calls a static method of Bridge.java with one Message, and returns another.
    QVariantMap call(const char* method, const QVariantMap& message = {}) const;
    /// Throws the pending Java exception, if there is one, as a FailureError.
    void check() const;

    /// Throws a new exception of this class in another thread, whatever Java code that is running.
    void throwIn(jobject thread, jclass exception) const;

    [[nodiscard]] JavaVM& machine() const { return *m_machine; }
    [[nodiscard]] jclass bridge() const { return m_bridge; }
    [[nodiscard]] jclass findClass(const char* name) const;
    [[nodiscard]] const QStringList& jars() const { return m_jars; }

    [[nodiscard]] QString textOf(jobject string) const;
    /// Convert to and from the form in which a Message.java is passed: the bytes that QDataStream
    /// makes of a QVariantMap.
    [[nodiscard]] jbyteArray newMessage(const QVariantMap& message) const;
    [[nodiscard]] QVariantMap messageOf(jobject bytes) const;

private:
    Jvm(const JavaTools& tools, const QString& bridge, bool forDebugging);

    [[nodiscard]] jobjectArray newArray(const QStringList& texts) const;

    JavaVM* m_machine = nullptr;
    jclass m_bridge = nullptr;
    QStringList m_jars;
};

/// When a LocalFrame is destroyed, it frees the references to Java objects that the thread obtained
/// during the frame's lifetime.
class LocalFrame {
public:
    explicit LocalFrame(JNIEnv& env) : m_env(env) { env.PushLocalFrame(16); }
    ~LocalFrame() { m_env.PopLocalFrame(nullptr); }
    Q_DISABLE_COPY_MOVE(LocalFrame)

private:
    JNIEnv& m_env;
};

} // namespace engine
