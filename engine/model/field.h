#pragma once

#include "engine/model/bytes.h"

namespace engine {

/// The forms in which Hadoop serializes one value. types.js relies on this order.
enum class FieldKind { Text, Int, Long, Float, Double, Boolean, Utf, Null };

/// Removes one field from the front and returns all its bytes, or as many as there are.
Bytes takeField(FieldKind kind, Bytes& in);

/// Appends the field in UTF-8, as Java's `toString` gives it.
void appendFieldText(std::string& out, FieldKind kind, Bytes field);

/// These two give the order and the `hashCode` of the Hadoop type that holds just this field, such
/// as `IntWritable` for `Int`. Do not use them for `Utf`.
[[nodiscard]] int compareFields(FieldKind kind, Bytes a, Bytes b);
[[nodiscard]] qint32 hashField(FieldKind kind, Bytes field);

/// A number that sorts as the field does. Requires a kind other than `Text` and `Utf`.
[[nodiscard]] quint64 fieldRank(FieldKind kind, Bytes field);

/// The body of a `Utf` field: Java's modified UTF-8, which encodes each UTF-16 unit alone.
[[nodiscard]] std::string toModifiedUtf8(QStringView text);
[[nodiscard]] QString fromModifiedUtf8(Bytes bytes);

} // namespace engine
