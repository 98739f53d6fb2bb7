#pragma once

#include "ui/scene/drawing/theme.h"

#include <QTextBrowser>

namespace ui {

/// Rich text whose links call functions. It never opens a file or an address.
class TextView : public QTextBrowser {
    Q_OBJECT

public:
    /// With `tallest` above zero it is as tall as its text, up to that.
    explicit TextView(const Theme& theme, int tallest = 0);

    /// Build the next text with these, and then `show` it. All of them take plain text.
    [[nodiscard]] QString link(const QString& text, std::function<void()> follow);
    [[nodiscard]] QString inked(const QString& text, Ink ink, bool strong = false) const;
    [[nodiscard]] static QString mono(const QString& text);
    void showHtml(const QString& html);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] const Theme& theme() const { return m_theme; }

private:
    const Theme& m_theme;
    int m_tallest;
    std::vector<std::function<void()>> m_links;
    std::vector<std::function<void()>> m_nextLinks;
};

} // namespace ui
