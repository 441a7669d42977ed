#include "app/shell/Appearance.h"

#include "app/shell/FlatStyle.h"
#include "app/widgets/Controls.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QToolTip>

namespace filma {
namespace {

/// Nearly neutral greys, which leave the colour to the artist's pixels, and one accent.
struct Theme {
    QRgb panel;
    QRgb field;
    QRgb button;
    QRgb surround; ///< Round the canvas and the machine's screen.
    QRgb seam;     ///< Between panels.
    QRgb text;
    QRgb quietText;
    QRgb accent;
    QRgb link;
};

constexpr Theme kDarkTheme{0x25272f, 0x1b1c22, 0x32353f, 0x16171c, 0x101115, 0xe6e8ef, 0x9da2b3, 0x5566e6, 0x9aa8ff};
constexpr Theme kLightTheme{0xf2f3f7, 0xffffff, 0xfdfdff, 0xd5d8e2, 0xc6cad6, 0x1d2029, 0x5f6577, 0x4c5ce0, 0x3543c4};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette{QColor(theme.button), QColor(theme.panel)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.panel, theme.text, 0.38));
    }
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::ToolTipBase, theme.button);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::Mid, mixed(theme.panel, theme.text, 0.2));
    palette.setColor(QPalette::Dark, theme.surround);
    palette.setColor(QPalette::Shadow, theme.seam);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.link);
    return palette;
}

} // namespace

void applyTheme(const QString& theme)
{
    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle); // Native styles ignore much of a palette.
    QApplication::setPalette(theme == "dark"    ? paletteOf(kDarkTheme)
                             : theme == "light" ? paletteOf(kLightTheme)
                                                : QPalette());
    QToolTip::setPalette(QApplication::palette());
}

QString chosenTheme()
{
    return QSettings().value("theme", "dark").toString();
}

} // namespace filma
