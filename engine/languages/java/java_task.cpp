#include "engine/languages/java/java_task.h"

#include "engine/languages/java/java_mistakes.h"
#include "engine/stages/task_context.h"

#include <QScopedValueRollback>

namespace engine {

struct JavaTask::Methods {
    jclass stop;
    jmethodID start, end, comparing, map, combine, reduce, commit, compare, loadKeys, compareKeys,
        compareAll, show, line, where;
    jfieldID thread;
};

/// A C++ exception must not pass through Java's frames, so it waits while a Stop unwinds them.
template <typename Value, typename... Arguments, Value (JavaTask::*Method)(JNIEnv&, Arguments...)>
struct JavaTask::Native<Method> {
    static Value JNICALL call(JNIEnv* env, jclass /*engine*/, jlong handle, Arguments... arguments)
    {
        auto* task = reinterpret_cast<JavaTask*>(handle); // NOLINT(performance-no-int-to-ptr)
        if (task == nullptr) {
            env->ThrowNew(env->FindClass("java/lang/IllegalStateException"), "The task has ended");
            return Value();
        }
        try {
            if (!task->m_stopped && !task->m_hasTimedOut)
                return (task->*Method)(*env, arguments...);
        } catch (FailureError& error) {
            if (error.failure().codeLine == 0)
                error.failure().codeLine = task->currentLine();
            task->m_stopped = std::current_exception();
        } catch (...) {
            task->m_stopped = std::current_exception();
        }
        env->ThrowNew(task->m_methods.stop, "");
        return Value();
    }
};

class JavaTask::Keys : public KeyTable {
public:
    explicit Keys(JavaTask& task)
        : m_owner(task)
        , m_env(task.m_jvm.env())
        , m_frame(m_env)
        , m_batch(m_env.NewIntArray(largestBatch))
    {
    }

    ~Keys() override
    {
        m_env.CallVoidMethod(m_owner.m_comparing, m_owner.m_methods.loadKeys, nullptr, nullptr);
        m_env.ExceptionClear();
    }
    Q_DISABLE_COPY_MOVE(Keys)

    int compare(int a, int b) override
    {
        return m_owner.signFrom(m_env, m_owner.m_methods.compareKeys, {a, b}, Role::SortComparator);
    }

    void compareAll(std::span<qint32> keys, int pivot, bool pivotFirst) override
    {
        const auto count = static_cast<jsize>(keys.size());
        m_env.SetIntArrayRegion(m_batch, 0, count, reinterpret_cast<const jint*>(keys.data()));
        m_env.CallVoidMethod(m_owner.m_comparing, m_owner.m_methods.compareAll, m_batch, count,
                             pivot, static_cast<jboolean>(pivotFirst));
        m_owner.check(m_env, Role::SortComparator);
        m_env.GetIntArrayRegion(m_batch, 0, count, reinterpret_cast<jint*>(keys.data()));
    }

private:
    JavaTask& m_owner;
    JNIEnv& m_env;
    LocalFrame m_frame;
    jintArray m_batch;
};

const JavaTask::Methods& JavaTask::methodsIn(const Jvm& jvm)
{
    static const Methods methods = [&] {
#define NATIVE(name, signature)                                                                    \
    JNINativeMethod                                                                                \
    {                                                                                              \
        const_cast<char*>(#name), const_cast<char*>(signature),                                    \
            reinterpret_cast<void*>(&Native<&JavaTask::name>::call)                                \
    }
        const std::array natives{NATIVE(next, "(JI)J"),
                                 NATIVE(windowOf, "(JI)Ljava/nio/ByteBuffer;"),
                                 NATIVE(read, "(JIIIF)V"),
                                 NATIVE(write, "(JIIIII)V"),
                                 NATIVE(endOfInput, "(J)V"),
                                 NATIVE(pairWritten, "(J)V"),
                                 NATIVE(range, "(J)I"),
                                 NATIVE(createFile, "(JLjava/lang/String;ZZ)I"),
                                 NATIVE(writeFile, "(JII)V"),
                                 NATIVE(abandonFile, "(JIJ)V"),
                                 NATIVE(counterSlot, "(JLjava/lang/String;Ljava/lang/String;)I"),
                                 NATIVE(count, "(JIJ)J"),
                                 NATIVE(progress, "(J)V"),
                                 NATIVE(iteratedTwice, "(J)V"),
                                 NATIVE(log, "(JLjava/lang/String;)V")};
#undef NATIVE
        JNIEnv& env = jvm.env();
        env.RegisterNatives(jvm.findClass("Engine"), natives.data(), natives.size());
        jvm.check();
        jclass task = jvm.findClass("Task");
        jclass comparing = jvm.findClass("Comparing");
        const auto method = [&](const char* name, const char* signature = "()V") {
            return env.GetMethodID(task, name, signature);
        };
        return Methods{jvm.findClass("Stop"),
                       env.GetStaticMethodID(jvm.bridge(), "startTask", "(J[B)Lshufflescope/Task;"),
                       method("end"),
                       method("comparing", "()Lshufflescope/Comparing;"),
                       method("map"),
                       method("combine"),
                       method("reduce"),
                       method("commit"),
                       env.GetMethodID(comparing, "compare", "(III)I"),
                       env.GetMethodID(comparing, "loadKeys", "([B[I)V"),
                       env.GetMethodID(comparing, "compareKeys", "(II)I"),
                       env.GetMethodID(comparing, "compareAll", "([IIIZ)V"),
                       method("show", "(I)Ljava/lang/String;"),
                       method("line", "()I"),
                       method("where", "()[B"),
                       env.GetFieldID(task, "thread", "Ljava/lang/Thread;")};
    }();
    return methods;
}

JavaTask::JavaTask(const Jvm& jvm, TaskContext& context, std::function<void(Failure)> onStuck,
                   JavaDebugger* debugger)
    : m_jvm(jvm), m_methods(methodsIn(jvm)), m_context(context), m_debugger(debugger)
{
    const JobContext& job = context.job;
    QVariantList ranges;
    for (const FileRange& range : context.id.kind == TaskKind::Map
             ? job.splits[context.id.task].ranges
             : std::vector<FileRange>())
        ranges << QVariantMap{{"start", range.storedStart},
                              {"length", range.storedLength},
                              {"path", job.files[range.file].storedPath()}};
    JNIEnv& env = jvm.env();
    const LocalFrame frame(env);
    jobject task
        = env.CallStaticObjectMethod(jvm.bridge(), m_methods.start, reinterpret_cast<jlong>(this),
                                     jvm.newMessage({{"isMap", context.id.kind == TaskKind::Map},
                                                     {"task", context.id.task},
                                                     {"attempt", context.id.attempt},
                                                     {"maps", static_cast<int>(job.splits.size())},
                                                     {"ranges", ranges}}));
    jvm.check();
    m_task = env.NewGlobalRef(task);
    m_comparing = env.NewGlobalRef(env.CallObjectMethod(task, m_methods.comparing));
    m_thread = env.NewGlobalRef(env.GetObjectField(task, m_methods.thread));
    if (job.settings.timeoutMs > 0)
        m_watchdog = std::jthread([this, onStuck = std::move(onStuck)](
                                      const std::stop_token& stop) { watch(stop, onStuck); });
}

JavaTask::~JavaTask()
{
    m_watchdog = {};
    if (m_debugger != nullptr)
        m_debugger->watchThread(nullptr);
    JNIEnv& env = m_jvm.env();
    if (m_hasTimedOut) // What was thrown in the thread may only now arrive, and must not hit `end`.
        std::ignore = currentLine();
    env.CallVoidMethod(m_task, m_methods.end);
    env.ExceptionClear();
    env.DeleteGlobalRef(m_thread);
    env.DeleteGlobalRef(m_task);
    env.DeleteGlobalRef(m_comparing);
}

void JavaTask::watch(const std::stop_token& stop, const std::function<void(Failure)>& onStuck)
{
    constexpr int mostTries = 40; // The job's code may catch what stops it.
    int tries = 0;
    m_context.life.watch(m_context.job.settings.timeoutMs, stop, [&](quint64 /*beats*/) {
        if (tries == 0) {
            m_timeout = timeoutAtItsPlace();
            m_hasTimedOut = true;
        }
        if (++tries < mostTries)
            std::ignore = catchFailure([this] { m_jvm.throwIn(m_thread, m_methods.stop); });
        else if (tries == mostTries)
            onStuck(m_timeout);
    });
}

Failure JavaTask::timeoutAtItsPlace() const
{
    Failure failure = timedOut(m_context.job.settings.timeoutMs);
    std::ignore = catchFailure([&] {
        const auto attached = m_jvm.attach();
        jobject place = m_jvm.env().CallObjectMethod(m_task, m_methods.where);
        m_jvm.check();
        const Failure found = failureFromBridge(m_jvm.messageOf(place));
        std::tie(failure.codeLine, failure.codeFile, failure.lineInFile)
            = std::tie(found.codeLine, found.codeFile, found.lineInFile);
    });
    failure.task = m_context.id.name();
    return failure;
}

void JavaTask::check(JNIEnv& env, Role role)
{
    if (m_debugger != nullptr && m_debugger->isFull()) {
        env.ExceptionClear();
        CodeRecorder::endRun();
    }
    if (m_hasTimedOut) {
        env.ExceptionClear();
        throw FailureError(m_timeout);
    }
    if (m_stopped) {
        env.ExceptionClear();
        std::rethrow_exception(std::exchange(m_stopped, nullptr));
    }
    if (env.ExceptionCheck() == JNI_FALSE)
        return;
    Failure failure = catchFailure([this] { m_jvm.check(); }).error();
    const JobSpec& spec = m_context.job.spec;
    if (failure.codeLine == 0)
        failure.codeLine = spec.function(role).firstLine;
    if (m_stage != nullptr && m_stage->groups != nullptr && spec.mapOutput.key.isBean
        && spec.mapOutput.key.fields.empty())
        failure.record = shortened(show(2), 200);
    throw FailureError(failure);
}

void JavaTask::run(jmethodID method, Stage stage)
{
    const QScopedValueRollback current(m_stage, &stage);
    JNIEnv& env = m_jvm.env();
    env.CallVoidMethod(m_task, method);
    const bool combines = stage.origin == Origin::Combine;
    check(env,
          stage.origin == Origin::Map ? Role::Mapper : (combines ? Role::Combiner : Role::Reducer));
}

void JavaTask::map(MapInput& input, Collector& output)
{
    run(m_methods.map, {{.records = &input, .output = &output}, Origin::Map});
}

void JavaTask::combine(GroupReader& input, Collector& output)
{
    run(m_methods.combine, {{.groups = &input, .output = &output}, Origin::Combine});
}

void JavaTask::reduce(GroupReader& input, Collector& output)
{
    run(m_methods.reduce, {{.groups = &input, .output = &output}, Origin::Reduce});
}

void JavaTask::commit()
{
    JNIEnv& env = m_jvm.env();
    env.CallVoidMethod(m_task, m_methods.commit);
    check(env, Role::RecordWriter);
}

int JavaTask::compare(Role role, Bytes a, Bytes b)
{
    m_context.life.work();
    offer(a, b);
    return signFrom(m_jvm.env(), m_methods.compare,
                    {role == Role::SortComparator ? 0 : (role == Role::GroupingComparator ? 1 : 2),
                     static_cast<jint>(a.size()), static_cast<jint>(b.size())},
                    role);
}

int JavaTask::signFrom(JNIEnv& env, jmethodID method, std::array<jint, 3> numbers, Role role)
{
    constexpr int offset = 2; // As in Comparing.java.
    const std::array<jvalue, 3> arguments{
        {{.i = numbers[0]}, {.i = numbers[1]}, {.i = numbers[2]}}};
    const int answer = env.CallIntMethodA(m_comparing, method, arguments.data());
    if (answer == 0)
        check(env, role);
    return answer - offset;
}

std::unique_ptr<KeyTable> JavaTask::loadKeys(int count, const std::function<Bytes(int)>& keyAt)
{
    std::ignore = compare(Role::SortComparator, keyAt(0), keyAt(0));
    std::string bytes;
    std::vector<jint> ends{0};
    for (int index = 0; index < count; ++index)
        ends.push_back(static_cast<jint>(bytes.append(keyAt(index)).size()));
    auto keys = std::make_unique<Keys>(*this);
    JNIEnv& env = m_jvm.env();
    jbyteArray allBytes = env.NewByteArray(ends.back());
    jintArray allEnds = allBytes == nullptr ? nullptr : env.NewIntArray(count + 1);
    check(env);
    env.SetByteArrayRegion(allBytes, 0, ends.back(), reinterpret_cast<const jbyte*>(bytes.data()));
    env.SetIntArrayRegion(allEnds, 0, count + 1, ends.data());
    env.CallVoidMethod(m_comparing, m_methods.loadKeys, allBytes, allEnds);
    check(env);
    return keys;
}

int JavaTask::currentLine()
{
    JNIEnv& env = m_jvm.env();
    const int line = env.CallIntMethod(m_task, m_methods.line);
    env.ExceptionClear();
    return line;
}

QString JavaTask::show(int side)
{
    const JavaDebugger::Pause pause;
    JNIEnv& env = m_jvm.env();
    const LocalFrame frame(env);
    jobject text = env.CallObjectMethod(m_task, m_methods.show, side);
    env.ExceptionClear();
    return m_jvm.textOf(text);
}

ShownPair JavaTask::shownPair(Origin origin)
{
    const PairType& types = m_context.job.spec.typesOf(origin);
    const auto shown = [&](int side, const WritableType& type, Bytes bytes) {
        if (origin != m_originAtHand
            || ((m_foreign >> side & 1) == 0 && (!type.isBean || type.fits(bytes))))
            return QString();
        const QString text = shortened(show(side), TracedRecord::keptBytes);
        return text.isEmpty() ? QString("“”") : text;
    };
    return {shown(0, types.key, m_atHand.key), shown(1, types.value, m_atHand.value)};
}

} // namespace engine
