#pragma once

#include "engine/languages/common/stage_at_work.h"
#include "engine/languages/javascript/js_realm.h"
#include "engine/stages/task_context.h"

namespace engine {

/// Runs a task's JavaScript. The loops over records and groups are in task.js, which pulls and
/// pushes one field at a time through the functions here.
class JsTask : public TaskCode, public JsRealm {
public:
    /// `counter` is null unless the run is a survey.
    JsTask(const QString& source, TaskContext& context, LineCounter* counter);

    void map(MapInput& input, Collector& output) override;
    void combine(GroupReader& input, Collector& output) override;
    void reduce(GroupReader& input, Collector& output) override;
    [[nodiscard]] int compare(Role role, Bytes a, Bytes b) override;
    [[nodiscard]] std::unique_ptr<KeyTable>
    loadKeys(int count, const std::function<Bytes(int)>& keyAt) override;
    void enclose(const std::function<void()>& work) override;
    void watchLines(CodeRecorder& recorder) override { debug(m_counter, &recorder); }
    [[nodiscard]] int currentLine() override { return JsRealm::currentLine(); }

private:
    struct Stage : StageAtWork {
        std::array<ByteBuffer, 2> pair{};   ///< The key and the value being written.
        std::array<std::string, 2> texts{}; ///< Their `toString`.
    };

    void run(const char* function, Stage stage);

    [[nodiscard]] QString setupJson() const;
    void log(const QString& text) override;
    [[nodiscard]] Bytes textArgument(const JS::CallArgs& args, unsigned index, size_t side);
    void offer(const Record& record) { m_unread = {record.key, record.value}; }

    // The natives, which task.js and context.js call on `host`.
    void resume(const JS::CallArgs& args);
    void offerKey(const JS::CallArgs& args);
    void passOn(const JS::CallArgs& args);
    void nextRecord(const JS::CallArgs& args);
    void nextGroup(const JS::CallArgs& args);
    void nextValue(const JS::CallArgs& args);
    void reread(const JS::CallArgs& args);
    void take(const JS::CallArgs& args);
    void put(const JS::CallArgs& args);
    void write(const JS::CallArgs& args);
    void inputSplit(const JS::CallArgs& args);
    void cells(const JS::CallArgs& args);
    void column(const JS::CallArgs& args);
    void counterSlot(const JS::CallArgs& args);
    void count(const JS::CallArgs& args);
    void cacheFile(const JS::CallArgs& args);
    void createFile(const JS::CallArgs& args);
    void writeFile(const JS::CallArgs& args);
    void pairWritten(const JS::CallArgs& args);
    void iteratedTwice(const JS::CallArgs& args);

    TaskContext& m_context;
    LineCounter* m_counter;
    bool m_loaded = false;
    const std::function<void()>* m_enclosed = nullptr;
    const std::function<Bytes(int)>* m_keyAt = nullptr;
    Stage* m_stage = nullptr;
    std::array<Bytes, 2> m_unread; ///< A key and a value, or the two keys to compare.
    JS::PersistentRootedValue m_sortComparator;
    JS::PersistentRootedValue m_groupingComparator;
};

} // namespace engine
