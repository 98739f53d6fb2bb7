#include "ui/widgets/application_style.h"

#include <QApplication>
#include <QPalette>

namespace ui {

void styleApplication(const Theme& theme)
{
    QApplication::setStyle("Fusion");
    QPalette palette(theme.color(Tone::Track), theme.color(Tone::Panel));
    using Role = QPalette::ColorRole;
    for (const auto& [role, tone] :
         std::initializer_list<std::pair<Role, Tone>>{{Role::Base, Tone::Panel},
                                                      {Role::AlternateBase, Tone::Surface},
                                                      {Role::WindowText, Tone::Text},
                                                      {Role::Text, Tone::Text},
                                                      {Role::ButtonText, Tone::Text},
                                                      {Role::PlaceholderText, Tone::Muted},
                                                      {Role::Highlight, Tone::Accent},
                                                      {Role::HighlightedText, Tone::OnStrong},
                                                      {Role::Link, Tone::Accent},
                                                      {Role::LinkVisited, Tone::Accent}}) {
        palette.setColor(role, theme.color(tone));
        if (tone == Tone::Text)
            palette.setColor(QPalette::Disabled, role, theme.color(Tone::Faint));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(theme.styleSheet());
    // The font comes last, because on Windows a new style gives the menus the system's font again.
    // With any other hinting here, QScintilla measures text one way and draws it another.
    QFont widgetFont = theme.font(Font::Body);
    widgetFont.setHintingPreference(QFont::PreferDefaultHinting);
    QApplication::setFont(widgetFont);
}

} // namespace ui
