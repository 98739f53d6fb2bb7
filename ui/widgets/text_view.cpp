#include "ui/widgets/text_view.h"

#include "engine/system/text.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace ui {

using engine::fill;

TextView::TextView(const Theme& theme, int tallest) : m_theme(theme), m_tallest(tallest)
{
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    document()->setDefaultStyleSheet(
        fill("a { color: %1; text-decoration: none; } code { font-family: '%2'; font-size: 12px; } "
             "p { margin: 0 0 5px 0; }",
             theme.color(Tone::Accent).name(), theme.font(Font::Mono).families().join("', '")));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& address) {
        const size_t index = address.path().toUInt();
        if (address.scheme() != "do" || index >= m_links.size())
            return;
        const std::function<void()> follow = m_links[index]; // Following it may replace the links.
        follow();
    });
    if (tallest == 0)
        return;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(
        document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this](QSizeF size) {
            setVerticalScrollBarPolicy(size.height() > m_tallest ? Qt::ScrollBarAlwaysOn
                                                                 : Qt::ScrollBarAlwaysOff);
            updateGeometry();
        },
        Qt::QueuedConnection);
}

QString TextView::link(const QString& text, std::function<void()> follow)
{
    m_nextLinks.push_back(std::move(follow));
    return fill("<a href=\"do:%1\">%2</a>", m_nextLinks.size() - 1, text.toHtmlEscaped());
}

QString TextView::inked(const QString& text, Ink ink, bool strong) const
{
    return fill("<span style=\"color: %1; font-weight: %2\">%3</span>", m_theme.color(ink).name(),
                strong ? 600 : 400, asHtml(text));
}

QString TextView::mono(const QString& text)
{
    return "<code>" + asHtml(text) + "</code>";
}

void TextView::showHtml(const QString& html)
{
    m_links = std::exchange(m_nextLinks, {});
    setHtml(html);
    updateGeometry();
}

QSize TextView::sizeHint() const
{
    return m_tallest == 0
        ? QTextBrowser::sizeHint()
        : QSize(100, std::min(m_tallest, qCeil(document()->size().height())) + 2 * frameWidth());
}

QSize TextView::minimumSizeHint() const
{
    return {40, m_tallest == 0 ? 40 : sizeHint().height()};
}

QVariant TextView::loadResource(int /*type*/, const QUrl& /*name*/)
{
    return QImage(); // A null variant would let the document try to load it by itself.
}

void TextView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Left
        || event->key() == Qt::Key_Right)
        event->ignore(); // They are the transport's.
    else
        QTextBrowser::keyPressEvent(event);
}

} // namespace ui
