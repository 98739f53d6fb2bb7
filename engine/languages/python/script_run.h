#pragma once

#include "engine/languages/common/line_counter.h"
#include "engine/languages/common/log_limit.h"
#include "engine/languages/python/python_host.h"
#include "engine/languages/python/python_mistakes.h"
#include "engine/languages/python/script_feed.h"
#include "engine/stages/code_recorder.h"

namespace engine {

/// Cuts a stream of bytes into lines as Hadoop does: LF, CRLF and CR end a line.
class LineCutter {
public:
    /// Calls `take` with each line that these bytes complete.
    void add(Bytes bytes, const std::function<void(Bytes)>& take);
    /// The last line needs no line end.
    void finish(const std::function<void(Bytes)>& take);

private:
    std::string m_start;
    bool m_isAfterCr = false;
};

/// What the scripts of one task attempt share.
struct ScriptTask {
    TaskContext& context;
    const StreamingPlan& plan;
    const Program& program;
    LineCounter* counter = nullptr;   ///< In a survey.
    CodeRecorder* recorder = nullptr; ///< Once the task's lines are watched.
    LogLimit logLimit{};
    bool hasStartedProcesses = false;
};

/// One run of a mapper's, a combiner's or a reducer's command: what Hadoop makes of all that it
/// prints.
class ScriptRun final : public HostListener {
public:
    ScriptRun(ScriptTask& task, Role role, Feed& feed, Collector& output, bool isFollowed);

    [[nodiscard]] Bytes nextLines() override;
    void printed(Bytes bytes) override;
    void complained(Bytes bytes) override;
    void isAlive(bool hasRead) override;
    void checkTime() override;
    [[nodiscard]] bool isWatched() const override { return m_task.recorder != nullptr; }
    void told(char kind, Bytes payload) override;

    /// Call it when the command has ended. Fails the task where Hadoop would.
    void finish(int status);

    [[nodiscard]] int currentLine() const { return m_line; }
    [[nodiscard]] const PrintWatch& prints() const { return m_prints; }

private:
    void takeOutput(Bytes line);
    void takeError(Bytes line);
    void takeStep(Bytes json);
    [[noreturn]] void failAtLine(Failure failure, std::optional<qint64> unread) const;

    ScriptTask& m_task;
    TaskContext& m_context;
    Role m_role;
    Feed& m_feed;
    Collector& m_output;
    const LineForm& m_form;
    bool m_isFollowed;
    QByteArray m_reporterPrefix;
    SignOfLife::Watch m_watch;
    LineCutter m_outputLines;
    LineCutter m_errorLines;
    ByteBuffer m_key;
    ByteBuffer m_value;
    QStringList m_lastErrors;
    int m_line = 0;
    int m_busyLine = 0;
    std::optional<qint64> m_unread;
    CodeRecorder::Turn m_turn;
    PrintWatch m_prints;
};

} // namespace engine
