#include "engine/model/writable_type.h"

namespace engine {
namespace {

constexpr std::array<std::pair<FieldKind, const char*>, 7> builtInNames{{
    {FieldKind::Text, "Text"},
    {FieldKind::Int, "IntWritable"},
    {FieldKind::Long, "LongWritable"},
    {FieldKind::Float, "FloatWritable"},
    {FieldKind::Double, "DoubleWritable"},
    {FieldKind::Boolean, "BooleanWritable"},
    {FieldKind::Null, "NullWritable"},
}};

void appendOrEllipsis(std::string& out, FieldKind kind, Bytes field)
{
    if (field.empty() && kind != FieldKind::Null)
        out += "…";
    else
        appendFieldText(out, kind, field);
}

} // namespace

std::optional<WritableType> WritableType::builtIn(const QString& name)
{
    for (const auto& [kind, known] : builtInNames) {
        if (name == QLatin1String(known))
            return of(kind);
    }
    return std::nullopt;
}

WritableType WritableType::of(FieldKind kind)
{
    const auto* entry = std::ranges::find(builtInNames, kind, [](auto pair) { return pair.first; });
    Q_ASSERT(entry != builtInNames.end());
    return {.name = QString::fromLatin1(entry->second), .fields = {{.kind = kind}}};
}

QString WritableType::className() const
{
    return isBean ? name : "org.apache.hadoop.io." + name;
}

bool WritableType::fits(Bytes bytes) const
{
    // With a byte to spare, a field that wants more than there is shows by taking it.
    const std::string padded = std::string(bytes) + '\0';
    Bytes rest = padded;
    for (const Field& field : fields)
        takeField(field.kind, rest);
    return !fields.empty() && rest.size() == 1;
}

std::vector<FieldValue> WritableType::decode(Bytes bytes) const
{
    std::vector<FieldValue> values;
    for (const Field& field : fields) {
        const Bytes taken = takeField(field.kind, bytes);
        std::string text;
        appendOrEllipsis(text, field.kind, taken);
        values.push_back({field, fromUtf8(text), copyOf(taken)});
    }
    return values;
}

void WritableType::appendShown(std::string& out, Bytes bytes) const
{
    for (const Field& field : fields) {
        if (&field != fields.data())
            out += ", ";
        appendOrEllipsis(out, field.kind, takeField(field.kind, bytes));
    }
}

QString WritableType::show(Bytes bytes) const
{
    std::string text;
    appendShown(text, bytes);
    return fromUtf8(text);
}

} // namespace engine
