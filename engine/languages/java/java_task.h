#pragma once

#include "engine/languages/common/log_limit.h"
#include "engine/languages/common/stage_at_work.h"
#include "engine/languages/java/jvm.h"
#include "engine/model/record.h"
#include "engine/stages/job_code.h"

#include "engine/languages/java/java_debugger.h"
#include <deque>
#include <thread>

namespace engine {

/// Runs a task's Java through Task.java, which pulls and pushes serialized pairs through the
/// natives here.
class JavaTask : public TaskCode {
public:
    /// A task that times out is stopped, and fails. If it will not stop, that is reported to
    /// `onStuck`, from another thread, and it runs on. `debugger` is null unless lines are watched.
    JavaTask(const Jvm& jvm, TaskContext& context, std::function<void(Failure)> onStuck,
             JavaDebugger* debugger);
    ~JavaTask() override;
    Q_DISABLE_COPY_MOVE(JavaTask)

    void map(MapInput& input, Collector& output) override;
    void combine(GroupReader& input, Collector& output) override;
    void reduce(GroupReader& input, Collector& output) override;
    void commit() override;
    [[nodiscard]] int compare(Role role, Bytes a, Bytes b) override;
    [[nodiscard]] std::unique_ptr<KeyTable>
    loadKeys(int count, const std::function<Bytes(int)>& keyAt) override;
    void enclose(const std::function<void()>& work) override { work(); }
    void watchLines(CodeRecorder& recorder) override { m_debugger->watchThread(&recorder); }
    [[nodiscard]] int currentLine() override;
    [[nodiscard]] ShownPair shownPair(Origin origin) override;

private:
    class Keys;
    struct Methods;
    template <auto Method> struct Native;

    struct Stage : StageAtWork {
        Origin origin = Origin::Map;
        ByteBuffer read{};
        ByteBuffer written{};
    };

    [[nodiscard]] static const Methods& methodsIn(const Jvm& jvm);
    void watch(const std::stop_token& stop, const std::function<void(Failure)>& onStuck);
    [[nodiscard]] Failure timeoutAtItsPlace() const;
    void run(jmethodID method, Stage stage);
    void check(JNIEnv& env, Role role = Role::Mapper);
    [[nodiscard]] int signFrom(JNIEnv& env, jmethodID method, std::array<jint, 3> numbers,
                               Role role);
    [[nodiscard]] QString show(int side);

    char* window(qsizetype size);
    void offer(Bytes first, Bytes second);
    /// Copies a pair out of the window, which the next call into Java may overwrite.
    Record take(ByteBuffer& buffer, jint keySize, jint size);

    // The natives of Engine.java.
    jlong next(JNIEnv& env, jint what);
    jobject windowOf(JNIEnv& env, jint size);
    void read(JNIEnv& env, jint keySize, jint size, jint foreign, jfloat done);
    void write(JNIEnv& env, jint keySize, jint size, jint foreign, jint meaning, jint number);
    void endOfInput(JNIEnv& env);
    void pairWritten(JNIEnv& env);
    jint range(JNIEnv& env);
    jint createFile(JNIEnv& env, jstring name, jboolean isCounted, jboolean isStored);
    void writeFile(JNIEnv& env, jint file, jint size);
    void abandonFile(JNIEnv& env, jint file, jlong keptBytes);
    jint counterSlot(JNIEnv& env, jstring group, jstring name);
    jlong count(JNIEnv& env, jint slot, jlong amount);
    void progress(JNIEnv& env);
    void iteratedTwice(JNIEnv& env);
    void log(JNIEnv& env, jstring line);

    const Jvm& m_jvm;
    const Methods& m_methods;
    TaskContext& m_context;
    JavaDebugger* m_debugger;
    jobject m_task = nullptr;
    jobject m_comparing = nullptr;
    jobject m_thread = nullptr;
    Stage* m_stage = nullptr;
    /// The buffers through which records pass to and from Java. Each is twice as large as the one
    /// before. Outgrown buffers are kept, because Java may still refer to them.
    std::deque<std::vector<char>> m_windows;
    /// The pair last read or written. `m_originAtHand` is its origin, and `m_foreign` says whether
    /// its key (bit 0) or value (bit 1) is not of the expected class.
    Record m_atHand;
    Origin m_originAtHand = Origin::Map;
    int m_foreign = 0;
    LogLimit m_logLimit;
    /// The exception that a native method threw. It is thrown again when Java returns, so the job's
    /// code cannot suppress it by catching it.
    std::exception_ptr m_stopped;
    /// The watchdog fills in the failure, and then sets the flag.
    Failure m_timeout;
    std::atomic<bool> m_hasTimedOut = false;
    std::jthread m_watchdog;
};

} // namespace engine
