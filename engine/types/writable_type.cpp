#include "engine/types/writable_type.h"

#include <QStringList>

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

std::vector<FieldValue> WritableType::decode(Bytes bytes) const
{
    std::vector<FieldValue> values;
    for (const Field& field : fields) {
        const Bytes taken = takeField(field.kind, bytes);
        std::string text;
        if (taken.empty() && field.kind != FieldKind::Null)
            text = "…";
        else
            appendFieldText(text, field.kind, taken);
        values.push_back({field, fromUtf8(text), copyOf(taken)});
    }
    return values;
}

QString WritableType::show(Bytes bytes) const
{
    QStringList texts;
    for (const FieldValue& value : decode(bytes))
        texts << value.text;
    return texts.join(", ");
}

} // namespace engine
