#pragma once

#include "engine/languages/java/java_tools.h"
#include "engine/model/settings.h"

#include <jni.h>

#include <memory>

namespace engine {

/// The Java virtual machine in this process, with the bridge loaded. JNI allows a process one,
/// for good. Keep the process's first thread out of it: Java would fence off part of its stack.
class Jvm {
public:
    /// Starts it on the first call, which may have to compile the bridge, in `spareFolder` if the
    /// user has no cache folder.
    [[nodiscard]] static Jvm& start(const JavaTools& tools, const QString& spareFolder);

    /// While the result is held, the calling thread may use the rest.
    [[nodiscard]] std::shared_ptr<void> attach() const;
    [[nodiscard]] JNIEnv& env() const;

    /// Calls a static method of Bridge.java with one Message, and returns another.
    Properties call(const char* method, const Properties& message = {}) const;
    /// Throws the pending Java exception, if there is one, as a FailureError.
    void check() const;

    [[nodiscard]] jclass bridge() const { return m_bridge; }
    [[nodiscard]] jclass findClass(const char* name) const;
    [[nodiscard]] const QStringList& jars() const { return m_jars; }

    [[nodiscard]] QString textOf(jobject string) const;
    [[nodiscard]] jobjectArray newArray(const QStringList& texts) const;
    [[nodiscard]] jobjectArray newMessage(const Properties& message) const;
    [[nodiscard]] Properties messageOf(jobject array) const;

private:
    Jvm(const JavaTools& tools, const QString& spareFolder);

    JavaVM* m_machine = nullptr;
    jclass m_bridge = nullptr;
    QStringList m_jars;
};

/// Frees the references to Java objects that the thread gets while it lasts.
class LocalFrame {
public:
    explicit LocalFrame(JNIEnv& env) : m_env(env) { env.PushLocalFrame(16); }
    ~LocalFrame() { m_env.PopLocalFrame(nullptr); }
    Q_DISABLE_COPY_MOVE(LocalFrame)

private:
    JNIEnv& m_env;
};

} // namespace engine
