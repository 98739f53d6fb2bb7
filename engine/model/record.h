#pragma once

#include "engine/model/bytes.h"

#include <compare>

namespace engine {

/// Identifies a record in the trace, and travels with the record. The RecordRef of a record that is
/// not traced converts to false.
struct RecordRef {
    qint32 task = -1;  ///< Index into Trace::tasks of the attempt that made the record.
    qint32 index = -1; ///< Index into that attempt's records.

    explicit operator bool() const { return index >= 0; }
    auto operator<=>(const RecordRef&) const = default; // NOLINT(modernize-use-nullptr)
    void serialize(auto& archive) { archive(task, index); }
};

struct Record {
    Bytes key{};
    Bytes value{};
    RecordRef ref{};

    [[nodiscard]] qint64 size() const { return std::ssize(key) + std::ssize(value); }
};

class RecordSource {
public:
    virtual ~RecordSource() = default;

    /// False at the end. The record's bytes are valid until the next call.
    [[nodiscard]] virtual bool next(Record& record) = 0;
};

} // namespace engine
