#pragma once

#include "engine/system/text.h"
#include "engine/trace/journey.h"

// How the window words the things of a trace. All of it is plain text.

namespace ui {

using engine::fill;

/// Gives free functions of the window a translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ui)
};

/// With tabs and line ends made visible or blank, so that it can be drawn on one line.
[[nodiscard]] QString oneLine(const QString& text);
[[nodiscard]] QString quoted(const QString& text);

[[nodiscard]] QString countText(qint64 count);
/// "1 record", "2 records".
[[nodiscard]] QString recordsText(qint64 count);
/// "512 B", "80 MB".
[[nodiscard]] QString sizeText(qint64 bytes);
/// "512 bytes", "80 MB".
[[nodiscard]] QString bytesText(qint64 bytes);
[[nodiscard]] QString percentText(double share);

[[nodiscard]] QString phaseTitle(engine::Phase phase);
/// "map 0", "reduce 2".
[[nodiscard]] QString taskName(engine::TaskKind kind, int task);
/// Like `taskName`, but with a capital letter, and with the attempt if it is not the first.
[[nodiscard]] QString taskTitle(const engine::AttemptId& id);
/// "● 0".
[[nodiscard]] QString partitionText(int partition);
[[nodiscard]] QString runName(const engine::TracedRun& run);
/// "sum", or Hadoop's default for a role that the job leaves out.
[[nodiscard]] QString functionName(const engine::JobSpec& spec, engine::Role role);

/// "sum()", or a Streaming command such as "reducer.py".
[[nodiscard]] QString callName(const engine::JobSpec& spec, engine::Role role);
/// A pair as the line that a Streaming script reads or prints.
[[nodiscard]] QString pairAsLine(const engine::Trace& trace, engine::RecordRef record);
/// Why the trace cannot say what a script made this pair from. Empty if it can, or if it is no
/// script's.
[[nodiscard]] QString whyUntied(const engine::Trace& trace, engine::RecordRef record);

/// A record's key and value in a few characters. A bean value is shown by its first text field.
[[nodiscard]] QString keyLabel(const engine::Trace& trace, engine::RecordRef record);
[[nodiscard]] QString valueLabel(const engine::Trace& trace, engine::RecordRef record);
/// A label as one item of a list. A bean's label is put in braces, and a NullWritable is "null".
[[nodiscard]] QString inBraces(const engine::WritableType& type, const QString& label);
/// "(key, value)".
[[nodiscard]] QString pairText(const engine::Trace& trace, engine::RecordRef record);
/// "×12".
[[nodiscard]] QString timesText(qint64 count);
/// An input record as its file has it.
[[nodiscard]] QString inputText(const engine::Trace& trace, engine::RecordRef record);
/// What a record added to an output file, or its pair if that is not text.
[[nodiscard]] QString pieceText(const engine::Trace& trace, const engine::OutputPiece& piece);
/// The same for the first file that the record went to.
[[nodiscard]] QString outputText(const engine::Trace& trace, engine::RecordRef record);
/// The name of a task's output file, or how many it has.
[[nodiscard]] QString filesName(const engine::JobTrace& job, const engine::TaskTrace& task);
/// How a mapper's pair got its partition: "hash(the) mod 2 = …".
[[nodiscard]] QString partitionArithmetic(const engine::Trace& trace, engine::RecordRef record);

/// "spill 0", "part-r-00000, line 2".
[[nodiscard]] QString stopName(const engine::Trace& trace, const engine::Stop& stop);

} // namespace ui
