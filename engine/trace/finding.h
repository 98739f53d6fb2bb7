#pragma once

#include "engine/trace/timeline.h"

namespace engine {

/// A mistake that Hadoop passes over in silence, and that a run shows.
struct Finding {
    enum class Kind {
        CombinerChangesResult,
        GroupTorn,
        GroupNotAdjacent,
        KeyWithoutHash,
        ValuesIteratedTwice,
        ComparatorContradicts,
        ComparatorNeverZero,
        Skew,
        OfLanguage, ///< A mistake that is possible only in the job's language.
        /// The job works here, and would fail or give another result on a cluster. It fails
        /// marking.
        WrongOnCluster,
        OfSettings, ///< A setting would not do on Hadoop what it seems to.
        MisreadInput,
        KeptFromFile, ///< Confinement refused the job a file, and the job went on.
        PartNeverSet,
        KeptObject,
        NothingWritten,
        NumbersAsText,
        CleanupSeesOnePartition,
    };

    Kind kind = Kind::Skew;
    QString text{};
    EventRef moment{}; ///< The event that shows it; false if there is none.
    int codeLine = 0;

    void serialize(auto& archive) { archive(kind, text, moment, codeLine); }
};

} // namespace engine
