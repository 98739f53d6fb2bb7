#pragma once

#include "engine/stages/key_order.h"
#include "engine/stages/task_context.h"

namespace engine {

struct Failure;

/// Cuts a sorted stream into the groups of a combiner or a reducer. It looks one record ahead and
/// compares only neighbours, as Hadoop does.
class GroupReader {
public:
    /// For a reducer, `total` is the number of records to come. For a combiner, `outputRun` is the
    /// run of the trace that its output goes to.
    struct Purpose {
        Origin stage = Origin::Reduce;
        qint64 total = 0;
        int outputRun = -1;
    };

    GroupReader(TaskContext& context, RecordSource& source, Purpose purpose);

    /// Passes over what is left of this group, and makes the next one's first record current.
    [[nodiscard]] bool nextGroup();
    /// Makes the group's next value current. The first call in a group stays on its first record.
    [[nodiscard]] bool nextValue();
    [[nodiscard]] bool hasValue() const { return m_firstValuePending || m_aheadInGroup; }
    [[nodiscard]] bool hasMore() const { return m_hasAhead; }
    /// Whether the record after the current one is in the trace.
    [[nodiscard]] bool isNextTraced() const { return m_hasAhead && m_ahead.ref; }
    /// The current record, valid until `nextGroup` or `nextValue` moves on. After the last group it
    /// is still the last record.
    [[nodiscard]] const Record& current() const { return m_current; }

    /// Notes in the failure which key is at hand, if one is.
    void locate(Failure& failure) const;

private:
    void advance();

    TaskContext& m_context;
    RecordSource& m_source;
    Purpose m_purpose;
    KeyOrder m_order;
    ByteBuffer m_bytes;
    Record m_current;
    Record m_ahead;
    bool m_hasAhead;
    bool m_aheadInGroup = false;
    bool m_firstValuePending = false;
    bool m_inGroup = false;
};

} // namespace engine
