#include "engine/runner/worker/protocol.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace cereal {

template <typename T>
concept QtString = std::same_as<T, QString> || std::same_as<T, QByteArray>;

template <QtString T> void save(BinaryOutputArchive& archive, const T& text)
{
    archive(text.size());
    archive.saveBinary(text.constData(), text.size() * sizeof(typename T::value_type));
}

template <QtString T> void load(BinaryInputArchive& archive, T& text)
{
    qsizetype size = 0;
    archive(size);
    text.clear();
    if (size > 0) {
        text.resize(size);
        archive.loadBinary(text.data(), size * sizeof(typename T::value_type));
    }
}

void save(BinaryOutputArchive& archive, const QStringList& texts)
{
    archive(std::vector<QString>(texts.begin(), texts.end()));
}

void load(BinaryInputArchive& archive, QStringList& texts)
{
    std::vector<QString> loaded;
    archive(loaded);
    texts = {loaded.begin(), loaded.end()};
}

} // namespace cereal

namespace engine {

QByteArray encodeFrame(const Message& message)
{
    std::ostringstream stream;
    cereal::BinaryOutputArchive{stream}(message);
    const Bytes payload = stream.view();
    QByteArray frame(sizeof(FrameSize), Qt::Uninitialized);
    qToUnaligned<FrameSize>(std::ssize(payload), frame.data());
    return frame.append(payload.data(), std::ssize(payload));
}

std::optional<Message> decodePayload(const QByteArray& payload)
{
    std::istringstream stream(payload.toStdString());
    Message message;
    try {
        cereal::BinaryInputArchive{stream}(message);
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return message;
}

} // namespace engine
