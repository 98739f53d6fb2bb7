#pragma once

#include "engine/model/record.h"

namespace engine {

struct Failure;

/// An input format's reader for one byte range.
class RangeReader : public RecordSource {
public:
    /// How far into the file it has read.
    [[nodiscard]] virtual qint64 position() const = 0;

    /// Notes in the failure which record is at hand.
    virtual void locate(Failure& failure) const = 0;
};

} // namespace engine
