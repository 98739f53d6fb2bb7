#pragma once

#include <QColor>
#include <QFont>
#include <QFontMetricsF>

#include <vector>

namespace ui {

/// What a colour is for. The theme's file names a colour for each tone before the partition tones.
enum class Tone {
    None,
    Window,
    Panel,
    Surface,
    Track,
    Line,
    Faint,
    Muted,
    Text,
    Accent,
    AccentSoft,
    OnStrong,
    Warning,
    WarningSoft,
    Good,
    GoodSoft,
    Highlight,
    HighlightSoft,
    Keyword,
    String,
    Number,
    Partition,
    PartitionMid,
    PartitionSoft,
};

struct Ink {
    Tone tone = Tone::None;
    int partition = -1; ///< For the partition tones; -1 gives a neutral grey.

    Ink() = default;
    Ink(Tone role, int ofPartition = -1)
        : tone(role), partition(ofPartition) {} // NOLINT(*-explicit-*)
    bool operator==(const Ink&) const = default;
};

enum class Font { Small, SmallStrong, Body, Strong, Title, Huge, Mono, MonoStrong, Code };

/// Every colour and font of the program.
class Theme {
public:
    /// `name` is "light" or "dark".
    explicit Theme(const QString& name = "light");

    [[nodiscard]] QColor color(Ink ink) const;
    [[nodiscard]] const QFont& font(Font font) const { return m_fonts[static_cast<size_t>(font)]; }
    [[nodiscard]] const QFontMetricsF& metrics(Font font) const
    {
        return m_metrics[static_cast<size_t>(font)];
    }
    [[nodiscard]] qreal width(const QString& text, Font font) const
    {
        return metrics(font).horizontalAdvance(text);
    }
    /// Breaks a text into at most `mostLines` lines, of which the first starts `indent` further
    /// in. The last line takes all that is left.
    [[nodiscard]] QStringList wrap(const QString& text, Font font, qreal width, int mostLines,
                                   qreal indent = 0) const;

    /// The look of the window's widgets, in these colours.
    [[nodiscard]] QString styleSheet() const;

private:
    std::vector<QColor> m_tones;
    std::vector<QColor> m_partitions;
    std::vector<QFont> m_fonts;
    std::vector<QFontMetricsF> m_metrics;
};

} // namespace ui
