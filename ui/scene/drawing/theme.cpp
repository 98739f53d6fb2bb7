#include "ui/scene/drawing/theme.h"

#include "engine/system/files.h"

#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QScreen>

#include <QTextLayout>
#include <mutex>

namespace ui {
namespace {

/// In the order of Tone.
QStringList toneNames()
{
    return {"",      "window",   "panel",     "surface",       "track",    "line",    "faint",
            "muted", "text",     "accent",    "accentSoft",    "onStrong", "warning", "warningSoft",
            "good",  "goodSoft", "highlight", "highlightSoft", "keyword",  "string",  "number"};
}

QByteArray themeFile(const QString& name)
{
    QFile file(":/themes/" + name);
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

/// A package carries the fonts, so that it draws the same on a system that lacks them.
void loadCarriedFonts()
{
    for (const QFileInfo& file :
         QDir(engine::carriedFolder() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

QFont makeFont(bool mono, int pixels, bool strong)
{
    static std::once_flag loaded;
    std::call_once(loaded, loadCarriedFonts);
    QFont font;
    font.setFamilies(
        mono ? QStringList{"DejaVu Sans Mono", "Consolas", "Menlo", "Noto Sans Mono CJK SC"}
             : QStringList{"Inter", "Segoe UI", "DejaVu Sans", "Noto Sans CJK SC"});
    font.setStyleHint(mono ? QFont::Monospace : QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferVerticalHinting); // So that widths scale evenly.
    return font;
}

/// QScintilla reads only a size in points.
QFont codeFont()
{
    QFont font = makeFont(true, 12, false);
    font.setFamily(QFontInfo(font).family());
    font.setHintingPreference(QFont::PreferDefaultHinting);
    font.setPointSizeF(12.0 * 72 / QGuiApplication::primaryScreen()->logicalDotsPerInch());
    return font;
}

QColor mixed(const QColor& color, const QColor& ground, float share)
{
    const auto mix = [share](float top, float under) { return top * share + under * (1 - share); };
    return QColor::fromRgbF(mix(color.redF(), ground.redF()), mix(color.greenF(), ground.greenF()),
                            mix(color.blueF(), ground.blueF()));
}

} // namespace

Theme::Theme(const QString& name)
    : m_fonts{makeFont(false, 12, false), makeFont(false, 12, true), makeFont(false, 13, false),
              makeFont(false, 13, true),  makeFont(false, 16, true), makeFont(false, 30, true),
              makeFont(true, 13, false),  makeFont(true, 13, true),  codeFont()}
    , m_metrics(m_fonts.begin(), m_fonts.end())
{
    const QJsonObject colors = QJsonDocument::fromJson(themeFile(name + ".json")).object();
    for (const QString& tone : toneNames())
        m_tones.emplace_back(colors[tone].toString("transparent"));
    for (const QJsonValue color : colors["partitions"].toArray())
        m_partitions.emplace_back(color.toString());
}

QColor Theme::color(Ink ink) const
{
    if (ink.tone < Tone::Partition)
        return m_tones[static_cast<size_t>(ink.tone)];
    const QColor strong = ink.partition < 0 ? color(Tone::Muted)
                                            : m_partitions[ink.partition % m_partitions.size()];
    if (ink.tone == Tone::Partition)
        return strong;
    return mixed(strong, color(Tone::Panel), ink.tone == Tone::PartitionMid ? 0.45F : 0.13F);
}

QStringList Theme::wrap(const QString& text, Font font, qreal width, int mostLines,
                        qreal indent) const
{
    if (mostLines <= 1 || this->width(text, font) <= width - indent)
        return {text};
    // A row of a table has no spaces, and breaks best after a comma.
    constexpr QChar mayBreak(0x200B);
    QTextLayout layout(font == Font::Mono ? QString(text).replace(u',', QString(u',') + mayBreak)
                                          : text,
                       this->font(font));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < mostLines;
         line = layout.createLine()) {
        // The rest of a record hangs, so that it is not taken for the next record.
        const QString hang(font == Font::Mono && indent == 0 && !lines.isEmpty() ? 2 : 0, u' ');
        line.setLineWidth(width - (lines.isEmpty() ? indent : this->width(hang, font)));
        lines << hang
                + layout.text()
                      .mid(line.textStart(), lines.size() + 1 == mostLines ? -1 : line.textLength())
                      .remove(mayBreak)
                      .trimmed();
    }
    layout.endLayout();
    return lines;
}

QString Theme::styleSheet() const
{
    QString sheet = themeFile("widgets.qss");
    for (int index = 1; index < toneNames().size(); ++index)
        sheet.replace(QRegularExpression(u'@' + toneNames()[index] + "\\b"), m_tones[index].name());
    return sheet;
}

} // namespace ui
