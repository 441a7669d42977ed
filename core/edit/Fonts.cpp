#include "core/edit/Fonts.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/edit/Tiles.h"
#include "core/model/Overlay.h"

#include <QSet>

#include <bitset>

namespace filma {
namespace {

/// Each character is followed by the one that has its code on the Spectrum.
constexpr QStringView kSpectrumTwins = u"`£\x7F©";

void checkCharacters(const QString& characters)
{
    QSet<QChar> seen;
    for (const QChar character : characters) {
        if (character.isSurrogate())
            throw Error(Tr::tr("a font cannot have emoji or other rare characters; use a letter in their place"));
        if (seen.contains(character))
            throw Error(Tr::tr("“%1” is among the characters twice; give each tile its own").arg(character));
        seen.insert(character);
    }
}

Picture letterOf(const Sprite& font, int tile)
{
    Picture letter(font.size, kEmpty);
    for (int layer = 0; layer < font.layers.size(); ++layer)
        if (font.layers[layer].visible)
            letter = overlaid(letter, font.phases[tile].right.cels[layer]);
    return letter;
}

/// Without the empty columns on its left, and with one on its right. A space is half as wide as its tile.
Picture closedUp(const Picture& letter)
{
    const QRect drawn = letter.boundsOfAllBut(kEmpty);
    return letter.cropped(
        {drawn.left(), 0, drawn.isNull() ? divideUp(letter.width(), 2) : drawn.width() + 1, letter.height()}, kEmpty);
}

} // namespace

QString usualCharacters(qsizetype count)
{
    QString characters;
    for (int code = count > kAllCodes - kFirstCode ? 0 : kFirstCode; characters.size() < count; ++code)
        characters.append(QChar(char16_t(code)));
    return characters;
}

Sprite blankFont(const QString& name, QSize size)
{
    QString characters = usualCharacters(kUsualCharacters);
    for (int twin = 0; twin < kSpectrumTwins.size(); twin += 2)
        characters.replace(kSpectrumTwins[twin], kSpectrumTwins[twin + 1]);
    return asFont(blankTileSet(name, size, kUsualCharacters), characters);
}

Sprite asFont(Sprite sprite, const QString& characters)
{
    constexpr int kColumns = 16;
    const qsizetype tiles = sprite.phases.size();
    sprite.characters =
        characters.isEmpty() ? usualCharacters(tiles > kAllCodes ? kUsualCharacters : tiles) : characters;
    checkCharacters(sprite.characters);
    if (sprite.characters.size() > sprite.phases.size())
        throw Error(
            Tr::tr("there are %1 characters, but only %2 tiles; check them (--characters) and the cell (--cell)")
                .arg(sprite.characters.size())
                .arg(sprite.phases.size()));
    sprite.phases.resize(sprite.characters.size());
    sprite.animations.clear();
    sprite.kind = SpriteKind::TileSet;
    sprite.columns = kColumns;
    return sprite;
}

Work setCharacters(Work work, const QString& characters)
{
    checkCharacters(characters);
    Sprite& font = work.editSprite();
    checkSpriteLimits(font.size, std::max(characters.size(), font.phases.size()), font.layers.size());
    font.characters = characters;
    while (font.phases.size() < characters.size())
        font.phases.append(blankPhaseOf(font));
    return work;
}

int tileOf(const Sprite& font, QChar character)
{
    const QStringView characters = QStringView(font.characters).left(font.phases.size());
    const qsizetype twin = kSpectrumTwins.indexOf(character);
    return int(characters.indexOf(twin < 0 || characters.contains(character) ? character : kSpectrumTwins[twin ^ 1]));
}

int tileForText(const Sprite& font, QChar character)
{
    const int tile = tileOf(font, character);
    return tile >= 0 ? tile : tileOf(font, character.isLower() ? character.toUpper() : character.toLower());
}

QList<Sprite> fontsOf(const Project& project)
{
    QList<Sprite> fonts = project.sprites;
    fonts.removeIf([](const Sprite& sprite) { return !sprite.isFont(); });
    return fonts;
}

bool hasOnePen(const Sprite& font)
{
    std::bitset<kEmpty + 1> used;
    for (const Phase& phase : font.phases)
        for (const Picture& cel : phase.right.cels)
            for (const Pen pen : cel.cells())
                used.set(pen);
    return used.reset(0).reset(kEmpty).count() <= 1;
}

SetText typeset(const Sprite& font, const QString& text, bool proportional)
{
    SetText set;
    QList<std::pair<QPoint, Picture>> letters;
    int width = 1;
    for (const QChar character : text) {
        if (character == '\n') {
            set.end = {0, set.end.y() + font.size.height()};
            continue;
        }
        const int tile = tileForText(font, character);
        if (tile < 0 && character != ' ' && !set.missing.contains(character))
            set.missing.append(character);
        const Picture letter = tile < 0 ? Picture(font.size, kEmpty) : letterOf(font, tile);
        if (set.end.x() < limits::kSpriteSide && set.end.y() < limits::kSpriteSide) {
            letters.append({set.end, proportional ? closedUp(letter) : letter});
            width = std::max(width, set.end.rx() += letters.last().second.width());
        }
    }
    set.picture = {{width, std::min(set.end.y(), limits::kSpriteSide) + font.size.height()}, kEmpty};
    for (const auto& [corner, letter] : letters)
        set.picture.place(letter, corner);
    return set;
}

} // namespace filma
