#include "engine/languages/java/java_debugger.h"

#include "engine/languages/java/bytecode.h"
#include "engine/model/failure.h"
#include "engine/system/text.h"

namespace engine {
namespace {

struct WatchedThread {
    CodeRecorder* recorder = nullptr;
    int pauses = 0;
    bool hasJumped = false; ///< Its last breakpoint was at the end of a loop.
};
thread_local WatchedThread watchedThread; // NOLINT(*-non-const-global-variables)

jvmtiCapabilities neededCapabilities()
{
    jvmtiCapabilities needed{};
    needed.can_generate_breakpoint_events = 1;
    needed.can_access_local_variables = 1;
    needed.can_get_line_numbers = 1;
    needed.can_get_bytecodes = 1;
    needed.can_signal_thread = 1;
    return needed;
}

/// Null if the machine was not started for debugging.
jvmtiEnv* newTools(JavaVM& machine)
{
    void* found = nullptr;
    if (machine.GetEnv(&found, JVMTI_VERSION_1_2) != JNI_OK)
        return nullptr;
    auto* tools = static_cast<jvmtiEnv*>(found);
    const jvmtiCapabilities needed = neededCapabilities();
    return tools->AddCapabilities(&needed) == JVMTI_ERROR_NONE ? tools : nullptr;
}

/// Copies an array that the tool interface has allocated, and frees it.
template <typename T> std::vector<T> takeArray(jvmtiEnv& tools, T* array, jint size)
{
    std::vector<T> copy(array, array + size);
    tools.Deallocate(reinterpret_cast<unsigned char*>(array));
    return copy;
}

QByteArray takeName(jvmtiEnv& tools, char* text)
{
    QByteArray copy(text);
    tools.Deallocate(reinterpret_cast<unsigned char*>(text));
    return copy;
}

JavaDebugger& debuggerIn(jvmtiEnv& tools)
{
    void* self = nullptr;
    tools.GetEnvironmentLocalStorage(&self);
    return *static_cast<JavaDebugger*>(self);
}

/// The bits of a local variable of a primitive type.
jlong bitsOfLocal(jvmtiEnv& tools, jthread thread, jint slot, char type)
{
    jvalue value{};
    switch (type) {
    case 'J': tools.GetLocalLong(thread, 0, slot, &value.j); return value.j;
    case 'D': tools.GetLocalDouble(thread, 0, slot, &value.d); return std::bit_cast<jlong>(value.d);
    case 'F': tools.GetLocalFloat(thread, 0, slot, &value.f); return std::bit_cast<qint32>(value.f);
    default: tools.GetLocalInt(thread, 0, slot, &value.i); return value.i;
    }
}

} // namespace

JavaDebugger::Pause::Pause()
{
    ++watchedThread.pauses;
}

JavaDebugger::Pause::~Pause()
{
    --watchedThread.pauses;
}

JavaDebugger::JavaDebugger(const Jvm& jvm, bool isSurvey)
    : m_jvm(jvm)
    , m_tools(newTools(jvm.machine()))
    , m_variables(jvm.findClass("Variables"))
    , m_stop(jvm.findClass("Stop"))
    , m_isSurvey(isSurvey)
    , m_isArmed(isSurvey)
{
    if (m_tools == nullptr)
        fail(Tr::tr("This Java cannot be debugged."));
    jvmtiEventCallbacks callbacks{};
    callbacks.ClassPrepare = &onClass;
    callbacks.Breakpoint = &onBreakpoint;
    m_tools->SetEnvironmentLocalStorage(this);
    m_tools->SetEventCallbacks(&callbacks, sizeof callbacks);
    for (const jvmtiEvent event : {JVMTI_EVENT_CLASS_PREPARE, JVMTI_EVENT_BREAKPOINT})
        m_tools->SetEventNotificationMode(JVMTI_ENABLE, event, nullptr);
}

JavaDebugger::~JavaDebugger()
{
    for (const auto& [place, breakpoint] : m_breakpoints)
        m_tools->ClearBreakpoint(place.first, place.second);
    m_tools->DisposeEnvironment();
    m_classes.insert(m_classes.end(), {m_variables, m_stop});
    for (jclass type : m_classes)
        m_jvm.env().DeleteGlobalRef(type);
}

void JavaDebugger::takeOutline(const QVariantMap& outline)
{
    const std::scoped_lock lock(m_mutex);
    const QVariantMap classes = outline["linesBefore"].toMap();
    for (const QString& name : classes.keys())
        m_linesBefore['L' + name.toUtf8().replace('.', '/') + ';'] = classes[name].toInt();
    for (const QVariant& line : outline["lines"].toList())
        m_counter.add(line.toInt(), 0, 0);
}

void JavaDebugger::watchThread(CodeRecorder* recorder)
{
    watchedThread.recorder = recorder;
    const std::scoped_lock lock(m_mutex);
    if (recorder == nullptr || std::exchange(m_isArmed, true))
        return;
    for (jclass type : m_classes)
        setBreakpoints(type);
}

QByteArray JavaDebugger::signatureOf(jclass type) const
{
    char* signature = nullptr;
    m_tools->GetClassSignature(type, &signature, nullptr);
    return takeName(*m_tools, signature);
}

QByteArray JavaDebugger::ownerOf(jmethodID method) const
{
    const LocalFrame frame(m_jvm.env());
    jclass owner = nullptr;
    m_tools->GetMethodDeclaringClass(method, &owner);
    return signatureOf(owner);
}

/// The compiler adds these, to pass a call on. They have no lines of their own.
bool JavaDebugger::isBridge(jmethodID method) const
{
    constexpr jint bridge = 0x40;
    jint modifiers = 0;
    m_tools->GetMethodModifiers(method, &modifiers);
    return (modifiers & bridge) != 0;
}

void JNICALL JavaDebugger::onClass(jvmtiEnv* tools, JNIEnv* env, jthread /*thread*/, jclass type)
{
    JavaDebugger& self = debuggerIn(*tools);
    const QByteArray signature = self.signatureOf(type);
    const std::scoped_lock lock(self.m_mutex);
    if (!self.m_linesBefore.contains(signature))
        return;
    // The reference also keeps the class, and so its methods, until the breakpoints are cleared.
    self.m_classes.push_back(static_cast<jclass>(env->NewGlobalRef(type)));
    if (self.m_isArmed)
        self.setBreakpoints(type);
}

void JavaDebugger::setBreakpoints(jclass type)
{
    jint count = 0;
    jmethodID* methods = nullptr;
    m_tools->GetClassMethods(type, &count, &methods);
    for (jmethodID method : takeArray(*m_tools, methods, count)) {
        if (!isBridge(method))
            setBreakpoints(method, m_linesBefore[signatureOf(type)]);
    }
}

/// A loop jumps back into the middle of its first line, where no line starts. So the jump gets a
/// breakpoint too, which stands for that line.
void JavaDebugger::setBreakpoints(jmethodID method, int linesBefore)
{
    jint count = 0;
    jvmtiLineNumberEntry* table = nullptr;
    if (m_tools->GetLineNumberTable(method, &count, &table) != JVMTI_ERROR_NONE || count == 0)
        return;
    std::map<jlocation, Breakpoint> starts;
    for (const jvmtiLineNumberEntry& entry : takeArray(*m_tools, table, count))
        starts[entry.start_location] = {linesBefore + entry.line_number};
    unsigned char* code = nullptr;
    m_tools->GetBytecodes(method, &count, &code);
    std::map<jlocation, Breakpoint> all = starts;
    for (const auto& [from, to] : backwardJumpsIn(takeArray(*m_tools, code, count))) {
        if (const auto after = starts.upper_bound(to); after != starts.begin())
            all[from] = {std::prev(after)->second.line, to};
    }
    for (const auto& [at, breakpoint] : all) {
        m_breakpoints[{method, at}] = breakpoint;
        m_tools->SetBreakpoint(method, at);
    }
}

void JNICALL JavaDebugger::onBreakpoint(jvmtiEnv* tools, JNIEnv* env, jthread thread,
                                        jmethodID method, jlocation at)
{
    if (watchedThread.pauses > 0)
        return;
    const Pause pause;
    JavaDebugger& self = debuggerIn(*tools);
    if (!catchFailure([&] { self.hit(*env, thread, method, at); }))
        self.m_isFull = true;
    if (self.m_isFull && watchedThread.recorder != nullptr)
        tools->StopThread(
            thread, env->NewObject(self.m_stop, env->GetMethodID(self.m_stop, "<init>", "()V")));
}

void JavaDebugger::hit(JNIEnv& env, jthread thread, jmethodID method, jlocation at)
{
    const Breakpoint breakpoint = [&] {
        const std::scoped_lock lock(m_mutex);
        return m_breakpoints[{method, at}];
    }();
    CodeRecorder* recorder = watchedThread.recorder;
    // While a job is submitted, the bridge tries its beans out.
    const auto isSubmitting = [this](const jvmtiFrameInfo& frame) {
        return ownerOf(frame.method) == "Lshufflescope/Shape;";
    };
    if (m_isSurvey && (recorder != nullptr || std::ranges::none_of(stackOf(thread), isSubmitting)))
        m_counter.add(breakpoint.line, at);
    if (recorder == nullptr)
        return;
    jint depth = 0;
    m_tools->GetFrameCount(thread, &depth);
    const bool hasJumped = std::exchange(watchedThread.hasJumped, breakpoint.jumpsTo == 0);
    const LineHit hit{breakpoint.line, breakpoint.jumpsTo ? *breakpoint.jumpsTo - 1 : at,
                      static_cast<int>(depth), at == 0 && !hasJumped};
    if (!recorder->hit(
            hit, [&] { return callerOf(thread, hit.depth); },
            [&] { return variablesAt(env, thread, method, at); }))
        m_isFull = true;
}

std::vector<jvmtiFrameInfo> JavaDebugger::stackOf(jthread thread) const
{
    std::vector<jvmtiFrameInfo> frames(40);
    jint count = 0;
    m_tools->GetStackTrace(thread, 0, static_cast<jint>(frames.size()), frames.data(), &count);
    frames.resize(count);
    return frames;
}

/// Java's own classes are looked through, so a lambda belongs to the call that uses it.
LineCaller JavaDebugger::callerOf(jthread thread, int depth) const
{
    const std::vector<jvmtiFrameInfo> frames = stackOf(thread);
    char* name = nullptr;
    m_tools->GetMethodName(frames.front().method, &name, nullptr, nullptr);
    const QString method = QString::fromUtf8(takeName(*m_tools, name));
    const QString type = QString::fromUtf8(ownerOf(frames.front().method).mid(1).chopped(1))
                             .section(u'/', -1)
                             .section(u'$', -1);
    LineCaller caller{method.startsWith(u'<') ? (method == "<init>" ? "new " : "static ") + type
                                              : type + u'.' + method};
    if (method.startsWith("lambda$"))
        caller.function.clear();
    const std::scoped_lock lock(m_mutex);
    for (int above = 1; above < std::ssize(frames); ++above) {
        const QByteArray owner = ownerOf(frames[above].method);
        if (owner.startsWith("Lshufflescope/") || owner.startsWith("Lorg/apache/hadoop/"))
            break;
        if (m_linesBefore.contains(owner) && !isBridge(frames[above].method))
            return {caller.function, depth - above};
    }
    return caller;
}

QVariantList JavaDebugger::variablesAt(JNIEnv& env, jthread thread, jmethodID method,
                                       jlocation at) const
{
    const LocalFrame frame(env);
    const auto methodNamed = [&](const char* name, const char* signature) {
        return env.GetStaticMethodID(m_variables, name, signature);
    };
    jint count = 0;
    jvmtiLocalVariableEntry* table = nullptr;
    m_tools->GetLocalVariableTable(method, &count, &table);
    std::vector<jvmtiLocalVariableEntry> locals = takeArray(*m_tools, table, count);
    std::ranges::stable_sort(locals, {}, &jvmtiLocalVariableEntry::slot);
    for (const jvmtiLocalVariableEntry& local : locals) {
        const LocalFrame each(env);
        const QByteArray name = takeName(*m_tools, local.name);
        const char type = takeName(*m_tools, local.signature).front();
        takeName(*m_tools, local.generic_signature);
        if (at < local.start_location || at >= local.start_location + local.length)
            continue;
        jobject object = nullptr;
        const bool isObject = type == 'L' || type == '[';
        if (isObject)
            m_tools->GetLocalObject(thread, 0, local.slot, &object);
        env.CallStaticVoidMethod(
            m_variables, methodNamed("add", "(Ljava/lang/String;CJLjava/lang/Object;)V"),
            env.NewStringUTF(name.constData()), static_cast<jchar>(type),
            isObject ? jlong{0} : bitsOfLocal(*m_tools, thread, local.slot, type), object);
        m_jvm.check();
    }
    jclass owner = nullptr;
    m_tools->GetMethodDeclaringClass(method, &owner);
    jobject rows = env.CallStaticObjectMethod(m_variables,
                                              methodNamed("take", "(Ljava/lang/Class;)[B"), owner);
    m_jvm.check();
    return m_jvm.messageOf(rows)["rows"].toList();
}

} // namespace engine

/// The JVM grants breakpoints and local variables only if an agent has asked for them as it
/// started. It finds this one in the program itself, by the name in `JavaDebugger::jvmOption`.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" JNIEXPORT jint JNICALL Agent_OnLoad_shufflescope(JavaVM* machine, char* /*options*/,
                                                            void* /*reserved*/)
{
    if (jvmtiEnv* tools = engine::newTools(*machine))
        tools->DisposeEnvironment();
    return JNI_OK;
}
