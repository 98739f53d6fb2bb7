#include "engine/model/field.h"

#include "engine/model/java_number.h"

namespace engine {

Bytes takeField(FieldKind kind, Bytes& in)
{
    const Bytes whole = in;
    switch (kind) {
    case FieldKind::Text: takeText(in); break;
    case FieldKind::Utf: takeBytes(in, takeBigEndian<quint16>(in)); break;
    case FieldKind::Int:
    case FieldKind::Float: takeBytes(in, 4); break;
    case FieldKind::Long:
    case FieldKind::Double: takeBytes(in, 8); break;
    case FieldKind::Boolean: takeBytes(in, 1); break;
    case FieldKind::Null: break;
    }
    return whole.substr(0, whole.size() - in.size());
}

void appendFieldText(std::string& out, FieldKind kind, Bytes field)
{
    switch (kind) {
    case FieldKind::Text: out += takeText(field); break;
    case FieldKind::Int: out += std::to_string(takeBigEndian<qint32>(field)); break;
    case FieldKind::Long: out += std::to_string(takeBigEndian<qint64>(field)); break;
    case FieldKind::Float: out += javaText(takeBigEndian<float>(field)); break;
    case FieldKind::Double: out += javaText(takeBigEndian<double>(field)); break;
    case FieldKind::Boolean: out += takeBigEndian<quint8>(field) != 0 ? "true" : "false"; break;
    case FieldKind::Null: out += "(null)"; break;
    case FieldKind::Utf:
        takeBytes(field, 2);
        out += fromModifiedUtf8(field).toStdString();
        break;
    }
}

quint64 fieldRank(FieldKind kind, Bytes field)
{
    constexpr quint64 sign = quint64{1} << 63U;
    quint64 bits = 0;
    if (field.size() == 8)
        bits = takeBigEndian<quint64>(field);
    else if (field.size() == 4)
        bits = quint64{takeBigEndian<quint32>(field)} << 32U;
    else
        bits = takeBigEndian<quint8>(field);
    const bool real = kind == FieldKind::Float || kind == FieldKind::Double;
    return real && (bits & sign) != 0 ? ~bits : bits ^ sign;
}

int compareFields(FieldKind kind, Bytes a, Bytes b)
{
    if (kind == FieldKind::Text)
        return takeText(a).compare(takeText(b));
    const quint64 left = fieldRank(kind, a);
    const quint64 right = fieldRank(kind, b);
    return left < right ? -1 : static_cast<int>(left > right);
}

qint32 hashField(FieldKind kind, Bytes field)
{
    if (kind == FieldKind::Text) {
        quint32 hash = 1;
        for (const char byte : takeText(field))
            hash = hash * 31 + static_cast<quint32>(static_cast<qint8>(byte));
        return static_cast<qint32>(hash);
    }
    if (kind == FieldKind::Boolean)
        return takeBigEndian<quint8>(field) != 0 ? 0 : 1;
    if (field.size() == 8) // Hadoop keeps only the low half of a long or a double.
        field.remove_prefix(4);
    return takeBigEndian<qint32>(field);
}

std::string toModifiedUtf8(QStringView text)
{
    std::string out;
    for (const QChar character : text) {
        const unsigned unit = character.unicode();
        if (unit != 0 && unit < 0x80) {
            out.push_back(static_cast<char>(unit));
            continue;
        }
        if (unit < 0x800) {
            out.push_back(static_cast<char>(0xC0U | unit >> 6U));
        } else {
            out.push_back(static_cast<char>(0xE0U | unit >> 12U));
            out.push_back(static_cast<char>(0x80U | (unit >> 6U & 0x3FU)));
        }
        out.push_back(static_cast<char>(0x80U | (unit & 0x3FU)));
    }
    return out;
}

QString fromModifiedUtf8(Bytes bytes)
{
    QString text;
    while (!bytes.empty()) {
        unsigned unit = takeBigEndian<quint8>(bytes);
        if (unit >= 0x80) {
            const size_t more = unit >= 0xE0 ? 2 : 1;
            unit &= more == 2 ? 0x0FU : 0x1FU;
            for (const char byte : takeBytes(bytes, more))
                unit = unit << 6U | (static_cast<quint8>(byte) & 0x3FU);
        }
        text.append(QChar(static_cast<char16_t>(unit)));
    }
    return text;
}

} // namespace engine
