#pragma once

#include "engine/model/failure.h"
#include "engine/stages/job_code.h"
#include "engine/system/text.h"

namespace engine {

/// What the job's running function reads from and writes to. Stages can nest: a mapper's `write`
/// can run the comparator and the combiner. While the engine's own code runs there is no current
/// stage, so a comparator that the engine calls can neither read nor write.
struct StageAtWork {
    MapInput* records = nullptr;
    GroupReader* groups = nullptr;
    Collector* output = nullptr;
};

/// One of the stage's parts. Fails the job if there is no stage, or if it lacks that part.
template <typename Part> Part& need(const StageAtWork* stage, Part* StageAtWork::* part)
{
    if (stage == nullptr || stage->*part == nullptr) {
        fail(Tr::tr("The context or the values were used outside the function that received them"),
             Tr::tr(
                 "Only a mapper has an input split, and a comparator can neither read nor write."));
    }
    return *(stage->*part);
}

} // namespace engine
