#pragma once

#include "engine/model/field.h"

#include <optional>
#include <vector>

namespace engine {

struct Field {
    QString name{};
    FieldKind kind = FieldKind::Null;

    bool operator==(const Field&) const = default;
    void serialize(auto& archive) { archive(name, kind); }
};

/// One field of a serialized key or value.
struct FieldValue {
    Field field;
    QString text;
    QByteArray bytes;
};

/// The class of a key or a value: one of Hadoop's own, or a bean that the job declares.
struct WritableType {
    QString name{};
    std::vector<Field> fields{}; ///< Hadoop's own types have exactly one, with no name.
    bool isBean = false;
    bool hasOrder = true;
    bool hasHash = true;

    /// Hadoop's type of this simple name, such as `Text`.
    [[nodiscard]] static std::optional<WritableType> builtIn(const QString& name);
    [[nodiscard]] static WritableType of(FieldKind kind);

    [[nodiscard]] FieldKind kind() const { return fields.front().kind; } ///< Requires !isBean.
    [[nodiscard]] bool isNull() const { return !isBean && kind() == FieldKind::Null; }
    [[nodiscard]] QString className() const;

    /// Whether the bytes hold exactly these fields, no more and no less. Always false for a Java
    /// bean whose fields are unknown.
    [[nodiscard]] bool fits(Bytes bytes) const;
    /// The next three run no job code, and accept bytes that were cut short.
    [[nodiscard]] std::vector<FieldValue> decode(Bytes bytes) const;
    [[nodiscard]] QString show(Bytes bytes) const;
    void appendShown(std::string& out, Bytes bytes) const;

    bool operator==(const WritableType&) const = default;
    void serialize(auto& archive) { archive(name, fields, isBean, hasOrder, hasHash); }
};

struct PairType {
    WritableType key = WritableType::of(FieldKind::Long);
    WritableType value = WritableType::of(FieldKind::Text);

    bool operator==(const PairType&) const = default;
    void serialize(auto& archive) { archive(key, value); }
};

} // namespace engine
