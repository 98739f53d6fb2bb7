#pragma once

#include "engine/model/failure.h"
#include "engine/model/settings.h"
#include "engine/system/text.h"

#include <QRegularExpression>
#include <QSet>

namespace engine {

/// Reads typed values out of properties. An absent property leaves its target as it is.
class PropertyReader {
public:
    explicit PropertyReader(const Properties& properties) : m_properties(properties) {}

    std::optional<QString> text(const QString& name)
    {
        m_known.insert(name);
        const auto found = m_properties.find(name);
        return found == m_properties.end() ? std::nullopt : std::optional(found->second);
    }

    template <typename Int> void whole(const QString& name, Int& target, qint64 least, qint64 most)
    {
        const auto value = text(name);
        if (!value)
            return;
        const auto number = parseSize(*value);
        if (!number || *number < least || *number > most)
            reject(name, fill(Tr::tr("It must be a whole number from %1 to %2."), least, most));
        target = static_cast<Int>(*number);
        if (!value->trimmed().back().isDigit() && name != setting::blockSize
            && !name.startsWith("shufflescope."))
            withUnits[name] = asText(*number);
    }

    void fraction(const QString& name, float& target, bool zeroAllowed)
    {
        const auto value = text(name);
        if (!value)
            return;
        bool ok = false;
        target = value->toFloat(&ok);
        if (!ok || !(target >= 0 && target <= 1) || (target == 0 && !zeroAllowed))
            reject(name, Tr::tr("It must be a fraction between 0 and 1, such as 0.8."));
    }

    void flag(const QString& name, bool& target)
    {
        const QString value = text(name).value_or(target ? "true" : "false").trimmed().toLower();
        if (value != "true" && value != "false")
            reject(name, Tr::tr("It must be true or false."));
        target = value == "true";
    }

    /// Hadoop names the codec in a second setting, whose name is the first's with `.codec`.
    void codec(const QString& name, Codec& target)
    {
        bool isOn = false;
        flag(name, isOn);
        const auto named
            = codecOfClass(text(name + ".codec").value_or(classOf(Codec::Deflate)).trimmed());
        if (isOn && !named)
            reject(name + ".codec",
                   fill(Tr::tr("ShuffleScope has these codecs: %1, %2 and %3."),
                        classOf(Codec::Deflate), classOf(Codec::Gzip), classOf(Codec::Bzip2)));
        target = isOn ? *named : Codec::None;
    }

    void tasks(const QString& name, std::vector<QString>& target)
    {
        static const QRegularExpression form(R"(^[mr](0|[1-9]\d{0,5})$)");
        for (const QString& task : text(name).value_or("").split(u',', Qt::SkipEmptyParts)) {
            if (!form.match(task.trimmed()).hasMatch())
                reject(name, Tr::tr("It must list tasks, such as m0,r2 for map 0 and reducer 2."));
            target.push_back(task.trimmed());
        }
    }

    [[noreturn]] void reject(const QString& name, const QString& advice)
    {
        refuse(fill("Invalid \"%1\": %2", name, shortened(text(name).value_or(""), 80)), advice);
    }

    /// A misspelt name of ours would otherwise do nothing, silently.
    void rejectUnknownNames()
    {
        for (const auto& [name, value] : m_properties) {
            if (name.startsWith("shufflescope.") && !m_known.contains(name))
                refuse(fill(Tr::tr("There is no setting called %1"), name));
        }
    }

    Properties withUnits; ///< Each with its value as a plain number.

private:
    const Properties& m_properties;
    QSet<QString> m_known;
};

/// Throws a FailureError for a value that is out of range, or a node that the cluster lacks.
[[nodiscard]] ClusterSettings readClusterSettings(PropertyReader& read);

} // namespace engine
