#include "engine/languages/javascript/js_values.h"

#include "engine/model/failure.h"
#include "engine/system/text.h"

#include <cmath>

namespace engine {
namespace {

constexpr qint64 largestExactInteger = qint64{1} << 53;

template <typename T> T* allocated(T* pointer)
{
    if (pointer == nullptr)
        throw std::bad_alloc();
    return pointer;
}

/// The string's own bytes if it is ASCII with no NUL, as most are. Valid until JavaScript runs
/// again.
std::optional<Bytes> asciiOf(JSContext* context, JSString* string)
{
    JSLinearString* linear = allocated(JS::StringToLinearString(context, string));
    if (!JS::LinearStringHasLatin1Chars(linear))
        return std::nullopt;
    const JS::AutoCheckCannotGC noCollection;
    const Bytes bytes(
        reinterpret_cast<const char*>(JS::GetLatin1LinearStringChars(noCollection, linear)),
        JS::GetLinearStringLength(linear));
    const bool plain
        = std::ranges::all_of(bytes, [](char byte) { return static_cast<qint8>(byte) > 0; });
    return plain ? std::optional(bytes) : std::nullopt;
}

QString copyOfString(JSContext* context, JSString* string)
{
    JSLinearString* linear = allocated(JS::StringToLinearString(context, string));
    QString text(static_cast<qsizetype>(JS::GetLinearStringLength(linear)), Qt::Uninitialized);
    JS::CopyLinearStringChars(reinterpret_cast<char16_t*>(text.data()), linear, text.size());
    return text;
}

bool appendString(JSContext* context, ByteBuffer& out, FieldKind kind, JSString* string)
{
    std::string encoded;
    std::optional<Bytes> bytes = asciiOf(context, string);
    if (!bytes) {
        const QString text = copyOfString(context, string);
        bytes = encoded = kind == FieldKind::Text ? text.toStdString() : toModifiedUtf8(text);
    }
    if (kind == FieldKind::Text) {
        appendText(out, *bytes);
        return true;
    }
    if (bytes->size() > std::numeric_limits<quint16>::max())
        return false;
    appendBigEndian(out, static_cast<quint16>(bytes->size()));
    appendBytes(out, *bytes);
    return true;
}

template <typename Int> bool appendWhole(ByteBuffer& out, double number, qint64 least, qint64 most)
{
    if (!(number >= static_cast<double>(least) && number <= static_cast<double>(most))
        || static_cast<double>(static_cast<Int>(number)) != number)
        return false;
    appendBigEndian(out, static_cast<Int>(number));
    return true;
}

template <typename Real> bool appendReal(ByteBuffer& out, double number)
{
    const auto real = static_cast<Real>(number);
    if (std::isnan(number) || std::isinf(real) != std::isinf(number))
        return false;
    appendBigEndian(out, real);
    return true;
}

JS::Value stringValue(JSContext* context, FieldKind kind, Bytes bytes)
{
    if (std::ranges::all_of(bytes, [](char byte) { return static_cast<qint8>(byte) >= 0; }))
        return JS::StringValue(allocated(JS_NewStringCopyN(context, bytes.data(), bytes.size())));
    return JS::StringValue(
        newString(context, kind == FieldKind::Text ? fromUtf8(bytes) : fromModifiedUtf8(bytes)));
}

JS::Value longValue(qint64 number)
{
    if (number > largestExactInteger || number < -largestExactInteger)
        fail(fill(QCoreApplication::translate(
                      "engine", "The long %1 is beyond 2^53, so JavaScript cannot hold it exactly"),
                  number));
    return JS::NumberValue(static_cast<double>(number));
}

} // namespace

bool appendField(JSContext* context, ByteBuffer& out, FieldKind kind, JS::HandleValue value)
{
    const double number = value.isNumber() ? value.toNumber() : std::nan("");
    switch (kind) {
    case FieldKind::Text:
    case FieldKind::Utf:
        return value.isString() && appendString(context, out, kind, value.toString());
    case FieldKind::Int: return appendWhole<qint32>(out, number, INT32_MIN, INT32_MAX);
    case FieldKind::Long: // 2^53 itself is refused, since 2^53 + 1 is rounded to it.
        return appendWhole<qint64>(out, number, 1 - largestExactInteger, largestExactInteger - 1);
    case FieldKind::Float: return appendReal<float>(out, number);
    case FieldKind::Double: return appendReal<double>(out, number);
    case FieldKind::Boolean: out.push_back(value.isTrue() ? 1 : 0); return value.isBoolean();
    case FieldKind::Null: return value.isNull();
    }
    return false;
}

JS::Value takeValue(JSContext* context, FieldKind kind, Bytes& in)
{
    switch (kind) {
    case FieldKind::Text: return stringValue(context, kind, takeText(in));
    case FieldKind::Utf:
        return stringValue(context, kind, takeBytes(in, takeBigEndian<quint16>(in)));
    case FieldKind::Int: return JS::Int32Value(takeBigEndian<qint32>(in));
    case FieldKind::Long: return longValue(takeBigEndian<qint64>(in));
    case FieldKind::Float: return JS::CanonicalizedDoubleValue(takeBigEndian<float>(in));
    case FieldKind::Double: return JS::CanonicalizedDoubleValue(takeBigEndian<double>(in));
    case FieldKind::Boolean: return JS::BooleanValue(takeBigEndian<quint8>(in) != 0);
    case FieldKind::Null: break;
    }
    return JS::NullValue();
}

void appendUtf8(JSContext* context, std::string& out, JSString* string)
{
    if (const auto ascii = asciiOf(context, string))
        out += *ascii;
    else
        out += bytesOf(copyOfString(context, string).toUtf8());
}

QString textOf(JSContext* context, JS::Value value)
{
    return value.isString() ? copyOfString(context, value.toString()) : QString();
}

JSString* newString(JSContext* context, QStringView text)
{
    return allocated(JS_NewUCStringCopyN(context, text.utf16(), text.size()));
}

JSObject* newArrayOfStrings(JSContext* context, const QStringList& texts)
{
    JS::RootedValueVector values(context);
    for (const QString& text : texts) {
        if (!values.append(JS::StringValue(newString(context, text))))
            throw std::bad_alloc();
    }
    return allocated(JS::NewArrayObject(context, values));
}

} // namespace engine
