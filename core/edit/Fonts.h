#pragma once

#include "core/edit/Work.h"

/// Tile sets whose tiles are characters.
namespace filma {

/// What both machines' BASICs print.
constexpr QSize kCharacterSize(8, 8);

/// The characters of a usual font have the codes from the space to 127.
constexpr int kFirstCode = ' ';
constexpr int kUsualCharacters = 96;
constexpr int kAllCodes = 256;

/// The characters for so many tiles: from code 0 if they are too many to start at the space.
[[nodiscard]] QString usualCharacters(qsizetype count);

/// The usual characters, with nothing drawn. The last and the one before the small letters are the Spectrum's © and £.
[[nodiscard]] Sprite blankFont(const QString& name, QSize size);

/// The same with plain letters in pen 1.
[[nodiscard]] Sprite plainFont(const QString& name);

/// The sprite's phases as a font's tiles, for these characters in turn, or else for the usual ones. Any further phases
/// are left out. Throws an Error if there are too few, or a character comes twice.
[[nodiscard]] Sprite asFont(Sprite sprite, const QString& characters = {});

/// Gives the current tile set these characters, and blank tiles for any that are left over. Tiles that are left over
/// have no character. With no characters at all, it is no longer a font.
[[nodiscard]] Work setCharacters(Work work, const QString& characters);

/// The tile of a character, or -1. The Spectrum's £ and © stand for the characters with their codes, and the other way
/// round.
[[nodiscard]] int tileOf(const Sprite& font, QChar character);

/// The same, or else that of the letter in its other case.
[[nodiscard]] int tileForText(const Sprite& font, QChar character);

[[nodiscard]] QList<Sprite> fontsOf(const Project& project);

/// Such a font can be typed in any pen. Pen 0 does not count, as it may be the letters' background.
[[nodiscard]] bool hasOnePen(const Sprite& font);

struct SetText {
    Picture picture; ///< At least one pixel wide and one line high.
    QPoint end;      ///< Where the next letter would go.
    QString missing; ///< The characters that the font lacks, which leave a gap.
};

/// `proportional` letters are one pixel apart.
[[nodiscard]] SetText typeset(const Sprite& font, const QString& text, bool proportional = false);

} // namespace filma
