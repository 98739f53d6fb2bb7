#pragma once

#include "engine/languages/javascript/spidermonkey.h"
#include "engine/model/field.h"

#include <QStringList>

namespace engine {

/// Serializes the value. Returns false if a field of this kind cannot hold the value exactly; the
/// value is never converted to make it fit.
[[nodiscard]] bool appendField(JSContext* context, ByteBuffer& out, FieldKind kind,
                               JS::HandleValue value);

/// Removes one field from the front and gives its value.
[[nodiscard]] JS::Value takeValue(JSContext* context, FieldKind kind, Bytes& in);

/// Appends a string in UTF-8. Half a surrogate pair becomes `?`, as in Java.
void appendUtf8(JSContext* context, std::string& out, JSString* string);

/// The text of a string; empty for any other value.
[[nodiscard]] QString textOf(JSContext* context, JS::Value value);
[[nodiscard]] JSString* newString(JSContext* context, QStringView text);

[[nodiscard]] JSObject* newArrayOfStrings(JSContext* context, const QStringList& texts);

} // namespace engine
