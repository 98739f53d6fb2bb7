#pragma once

#include "engine/languages/java/java_tools.h"

#include <QVariantMap>
#include <jni.h>

#include <memory>

namespace engine {

/// The Java virtual machine in this process, with the bridge loaded. JNI allows a process one,
/// for good. Keep the process's first thread out of it: Java would fence off part of its stack.
class Jvm {
public:
    /// Starts it on the first call, in the present working directory, which also takes its
    /// temporary files. `bridge` is the folder of the bridge's classes.
    [[nodiscard]] static Jvm& start(const JavaTools& tools, const QString& bridge);

    /// While the result is held, the calling thread may use the rest.
    [[nodiscard]] std::shared_ptr<void> attach() const;
    [[nodiscard]] JNIEnv& env() const;

    /// Calls a static method of Bridge.java with one Message, and returns another.
    QVariantMap call(const char* method, const QVariantMap& message = {}) const;
    /// Throws the pending Java exception, if there is one, as a FailureError.
    void check() const;

    [[nodiscard]] jclass bridge() const { return m_bridge; }
    [[nodiscard]] jclass findClass(const char* name) const;
    [[nodiscard]] const QStringList& jars() const { return m_jars; }

    [[nodiscard]] QString textOf(jobject string) const;
    /// A Message.java crosses as the bytes that QDataStream makes of a QVariantMap.
    [[nodiscard]] jbyteArray newMessage(const QVariantMap& message) const;
    [[nodiscard]] QVariantMap messageOf(jobject bytes) const;

private:
    Jvm(const JavaTools& tools, const QString& bridge);

    [[nodiscard]] jobjectArray newArray(const QStringList& texts) const;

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
