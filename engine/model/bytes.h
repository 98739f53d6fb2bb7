#pragma once

#include <QByteArray>
#include <QString>
#include <QtEndian>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Serialized bytes that someone else owns.
using Bytes = std::string_view;

inline Bytes bytesOf(const QByteArray& array)
{
    return {array.constData(), static_cast<size_t>(array.size())};
}

/// A buffer for bytes that are assembled once per record. Appending to a std::string or a
/// QVarLengthArray takes a function call, which costs more than copying a few bytes.
class ByteBuffer {
public:
    void append(const char* bytes, qsizetype count)
    {
        if (m_size + count > std::ssize(m_room))
            m_room.resize(2 * (m_size + count));
        std::copy_n(bytes, count, m_room.data() + m_size);
        m_size += count;
    }
    void push_back(char byte) { append(&byte, 1); }
    void clear() { m_size = 0; }
    [[nodiscard]] qsizetype size() const { return m_size; }
    [[nodiscard]] const char* data() const { return m_room.data(); }

private:
    std::vector<char> m_room;
    qsizetype m_size = 0;
};

inline Bytes bytesOf(const ByteBuffer& buffer)
{
    return {buffer.data(), static_cast<size_t>(buffer.size())};
}

/// Like the other append functions here, this accepts a ByteBuffer or a string as `out`.
void appendBytes(auto& out, Bytes bytes)
{
    out.append(bytes.data(), std::ssize(bytes));
}

inline QByteArray copyOf(Bytes bytes)
{
    return {bytes.data(), std::ssize(bytes)};
}

inline QString fromUtf8(Bytes bytes)
{
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

template <typename T> void appendBigEndian(auto& out, T value)
{
    std::array<char, sizeof(T)> bytes{};
    qToBigEndian(value, bytes.data());
    out.append(bytes.data(), bytes.size());
}

/// Removes up to `count` bytes from the front and returns them.
inline Bytes takeBytes(Bytes& in, size_t count)
{
    const Bytes taken = in.substr(0, count);
    in.remove_prefix(taken.size());
    return taken;
}

/// Removes a number from the front. Gives 0 if too few bytes are left.
template <typename T> T takeBigEndian(Bytes& in)
{
    const Bytes taken = takeBytes(in, sizeof(T));
    return taken.size() == sizeof(T) ? qFromBigEndian<T>(taken.data()) : T{};
}

/// Appends a length in Hadoop's variable-width form: up to 127 it is one byte, and beyond that a
/// byte that gives the width is followed by the number.
void appendVarLength(auto& out, size_t length)
{
    if (length < 128) {
        out.push_back(static_cast<char>(length));
        return;
    }
    int width = 0;
    for (size_t rest = length; rest != 0; rest >>= 8U)
        ++width;
    out.push_back(static_cast<char>(-112 - width));
    while (width-- > 0)
        out.push_back(static_cast<char>(length >> (8 * width)));
}

/// The number of bytes in the variable-width length that starts with `first`.
inline size_t varLengthWidth(char first)
{
    const auto marker = static_cast<qint8>(first);
    return marker >= -112 ? 1 : static_cast<size_t>(-111 - marker);
}

inline size_t takeVarLength(Bytes& in)
{
    if (in.empty())
        return 0;
    if (const auto first = static_cast<qint8>(in.front()); first >= 0) {
        in.remove_prefix(1);
        return first;
    }
    const Bytes taken = takeBytes(in, varLengthWidth(in.front()));
    size_t length = 0;
    for (const char byte : taken.substr(taken.size() > 1 ? 1 : 0))
        length = length << 8U | static_cast<quint8>(byte);
    return length;
}

/// Appends UTF-8 as a `Text`.
void appendText(auto& out, Bytes utf8)
{
    appendVarLength(out, utf8.size());
    appendBytes(out, utf8);
}

/// Removes a `Text` from the front and returns its UTF-8.
inline Bytes takeText(Bytes& in)
{
    const size_t length = takeVarLength(in);
    return takeBytes(in, length);
}

} // namespace engine
