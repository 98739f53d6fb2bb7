#pragma once

#include "engine/stages/job_code.h"

namespace engine {

/// The order of map output keys, for sorting or for grouping. Hadoop's own types need no job code.
class KeyOrder {
public:
    /// `role` is one of the comparators. If the job has none in that role, it is the sort
    /// comparator. Borrows the code.
    KeyOrder(const JobSpec& spec, Role role, TaskCode& code)
        : m_role(spec.has(role) ? role : Role::SortComparator), m_code(&code)
    {
        // Streaming groups by the keys' own order, whatever they are sorted by.
        const bool isOwn = spec.has(m_role) && (role == Role::SortComparator || !spec.isStreaming);
        if (!isOwn && !spec.mapOutput.key.isBean)
            m_builtIn = spec.mapOutput.key.kind();
    }

    [[nodiscard]] int compare(Bytes a, Bytes b) const
    {
        return m_builtIn ? compareFields(*m_builtIn, a, b) : m_code->compare(m_role, a, b);
    }

    [[nodiscard]] bool equal(Bytes a, Bytes b) const
    {
        return m_builtIn ? a == b : compare(a, b) == 0;
    }

    /// The kind of field whose natural order is used, or no value if the job's code does the
    /// comparing.
    [[nodiscard]] std::optional<FieldKind> builtIn() const { return m_builtIn; }

private:
    Role m_role;
    TaskCode* m_code;
    std::optional<FieldKind> m_builtIn;
};

} // namespace engine
