#include "engine/languages/java/jvm.h"

#include "engine/languages/java/bridge_build.h"
#include "engine/languages/java/java_mistakes.h"
#include "engine/model/limits.h"
#include "engine/system/files.h"
#include "engine/system/text.h"

#include "engine/languages/java/java_debugger.h"
#include <QDataStream>
#include <QDir>
#include <QLibrary>
#include <jvmti.h>

namespace engine {
namespace {

JavaVM* createMachine(const QString& libraryPath, const QString& classes, bool forDebugging)
{
    QLibrary library(libraryPath);
    const auto create
        = reinterpret_cast<decltype(&JNI_CreateJavaVM)>(library.resolve("JNI_CreateJavaVM"));
    if (create == nullptr)
        fail(fill(Tr::tr("Java could not be started: %1"), library.errorString()));

    qputenv("LC_ALL", "C.UTF-8"); // Java takes the encoding of file names from it.
    QByteArrayList texts{"-Djava.class.path=" + classes.toUtf8(),
                         "-Xmx" + QByteArray::number(limits::codeMemory), "-Xrs",
                         "-XX:+UseSerialGC", "-XX:+UseTransparentHugePages", "-XX:-UsePerfData",
                         "-XX:-OmitStackTraceInFastThrow", "-XX:+SuppressFatalErrorMessage",
                         "-XX:+DisplayVMOutputToStderr",
                         // These four make a job write the same bytes on every system.
                         "-Dfile.encoding=UTF-8", "-Dline.separator=\n", "-Duser.language=en",
                         "-Duser.country=", "-Djava.io.tmpdir=" + QDir::currentPath().toUtf8(),
                         "-Djava.awt.headless=true",
                         "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                         "-Dslf4j.internal.verbosity=ERROR"};
    if (forDebugging)
        texts << JavaDebugger::jvmOption;
    std::vector<JavaVMOption> options;
    for (QByteArray& text : texts)
        options.push_back({text.data(), nullptr});
    JavaVMInitArgs arguments{JNI_VERSION_1_8, static_cast<jint>(options.size()), options.data(),
                             JNI_TRUE};
    JavaVM* machine = nullptr;
    void* env = nullptr;
    if (create(&machine, &env, &arguments) != JNI_OK)
        fail(fill(Tr::tr("Java could not be started: %1"), libraryPath));
    machine->DetachCurrentThread();
    return machine;
}

} // namespace

Jvm& Jvm::start(const JavaTools& tools, const QString& bridge, bool forDebugging)
{
    static Jvm only(tools, bridge, forDebugging);
    return only;
}

Jvm::Jvm(const JavaTools& tools, const QString& bridge, bool forDebugging) : m_jars(tools.jars)
{
    m_machine = createMachine(tools.virtualMachine, bridge, forDebugging);
    const auto attached = attach();
    const QDir standIns(bridge + u'/' + standInsFolder);
    for (const QString& name : filesUnder(standIns.path())) {
        // Java's --patch-module would do this too, but it makes the machine start more slowly.
        const QByteArray code = readWhole(standIns.filePath(name));
        env().DefineClass(nullptr, nullptr, reinterpret_cast<const jbyte*>(code.constData()),
                          static_cast<jsize>(code.size()));
        check();
    }
    jclass loader = env().FindClass("shufflescope/Loader");
    check();
    jobject bridgeClass = env().CallStaticObjectMethod(
        loader, env().GetStaticMethodID(loader, "boot", "([Ljava/lang/String;)Ljava/lang/Class;"),
        newArray(QStringList{bridge} + tools.jars));
    check();
    m_bridge = static_cast<jclass>(env().NewGlobalRef(bridgeClass));
    call("prepare");
}

std::shared_ptr<void> Jvm::attach() const
{
    thread_local std::weak_ptr<void> held;
    if (std::shared_ptr<void> attached = held.lock())
        return attached;
    void* env = nullptr;
    if (m_machine->AttachCurrentThreadAsDaemon(&env, nullptr) != JNI_OK)
        throw FailureError(outOfMemory());
    std::shared_ptr<void> attached(
        env, [machine = m_machine](void*) { machine->DetachCurrentThread(); });
    held = attached;
    return attached;
}

JNIEnv& Jvm::env() const
{
    void* env = nullptr;
    m_machine->GetEnv(&env, JNI_VERSION_1_8);
    return *static_cast<JNIEnv*>(env);
}

QVariantMap Jvm::call(const char* method, const QVariantMap& message) const
{
    const LocalFrame frame(env());
    jmethodID id = env().GetStaticMethodID(m_bridge, method, "([B)[B");
    check();
    jobject answer = env().CallStaticObjectMethod(m_bridge, id, newMessage(message));
    check();
    return messageOf(answer);
}

void Jvm::check() const
{
    JNIEnv& java = env();
    if (java.ExceptionCheck() == JNI_FALSE)
        return;
    const LocalFrame frame(java);
    jthrowable thrown = java.ExceptionOccurred();
    java.ExceptionClear();
    if (m_bridge == nullptr) {
        jmethodID toString
            = java.GetMethodID(java.GetObjectClass(thrown), "toString", "()Ljava/lang/String;");
        fail(fill(Tr::tr("Java could not be started: %1"),
                  textOf(java.CallObjectMethod(thrown, toString))));
    }
    jobject explained = java.CallStaticObjectMethod(
        m_bridge, java.GetStaticMethodID(m_bridge, "explain", "(Ljava/lang/Throwable;)[B"), thrown);
    if (java.ExceptionCheck() == JNI_FALSE)
        throw FailureError(failureFromBridge(messageOf(explained)));
    java.ExceptionClear(); // There was no room left even to explain it.
    throw FailureError(outOfMemory());
}

void Jvm::throwIn(jobject thread, jclass exception) const
{
    const auto attached = attach();
    void* found = nullptr;
    if (m_machine->GetEnv(&found, JVMTI_VERSION_1_2) != JNI_OK)
        return;
    auto* tools = static_cast<jvmtiEnv*>(found);
    jvmtiCapabilities wanted{};
    wanted.can_signal_thread = 1;
    tools->AddCapabilities(&wanted);
    tools->StopThread(thread,
                      env().NewObject(exception, env().GetMethodID(exception, "<init>", "()V")));
    tools->DisposeEnvironment();
}

jclass Jvm::findClass(const char* name) const
{
    jobject found = env().CallStaticObjectMethod(
        m_bridge,
        env().GetStaticMethodID(m_bridge, "find", "(Ljava/lang/String;)Ljava/lang/Class;"),
        env().NewStringUTF(name));
    check();
    return static_cast<jclass>(env().NewGlobalRef(found));
}

QString Jvm::textOf(jobject string) const
{
    auto* typed = static_cast<jstring>(string);
    QString text(typed == nullptr ? 0 : env().GetStringLength(typed), Qt::Uninitialized);
    if (!text.isEmpty())
        env().GetStringRegion(typed, 0, static_cast<jsize>(text.size()),
                              reinterpret_cast<jchar*>(text.data()));
    return text;
}

jobjectArray Jvm::newArray(const QStringList& texts) const
{
    JNIEnv& java = env();
    jobjectArray array = java.NewObjectArray(static_cast<jsize>(texts.size()),
                                             java.FindClass("java/lang/String"), nullptr);
    check();
    for (jsize index = 0; const QString& text : texts) {
        const LocalFrame frame(java);
        java.SetObjectArrayElement(array, index++,
                                   java.NewString(text.utf16(), static_cast<jsize>(text.size())));
    }
    return array;
}

jbyteArray Jvm::newMessage(const QVariantMap& message) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << message;
    jbyteArray array = env().NewByteArray(static_cast<jsize>(bytes.size()));
    check();
    env().SetByteArrayRegion(array, 0, static_cast<jsize>(bytes.size()),
                             reinterpret_cast<const jbyte*>(bytes.constData()));
    return array;
}

QVariantMap Jvm::messageOf(jobject bytes) const
{
    auto* array = static_cast<jbyteArray>(bytes);
    QByteArray copy(env().GetArrayLength(array), Qt::Uninitialized);
    env().GetByteArrayRegion(array, 0, static_cast<jsize>(copy.size()),
                             reinterpret_cast<jbyte*>(copy.data()));
    QDataStream stream(copy);
    stream.setVersion(QDataStream::Qt_6_0);
    QVariantMap message;
    stream >> message;
    return message;
}

} // namespace engine
