#include "core/formats/project/SettingValues.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/layout/LayoutText.h"

#include <QRegularExpression>

namespace filma {
namespace {

QString stepsText(const QList<QPoint>& steps)
{
    QStringList words;
    for (const QPoint step : steps)
        words.append(QString("%1,%2").arg(step.x()).arg(step.y()));
    return words.join(' ');
}

QList<QPoint> parseSteps(QString text)
{
    QList<QPoint> steps;
    for (const QString& word : text.replace(QRegularExpression(" *, *"), ",").split(' ', Qt::SkipEmptyParts)) {
        const auto dx = parseNumber(word.section(',', 0, 0));
        const auto dy = parseNumber(word.section(',', 1));
        if (!dx || !dy || std::abs(*dx) > limits::kStep || std::abs(*dy) > limits::kStep)
            throw Error(Tr::tr("“%1” is not a step; write pixels and lines up to %2, as in 4,2")
                            .arg(word, QString::number(limits::kStep)));
        steps.append({*dx, *dy});
    }
    return steps;
}

} // namespace

Setting::Value textIn(QString Recipe::*member)
{
    return valueIn(member, std::identity(), std::identity());
}

Setting::Value flagIn(bool Recipe::*member)
{
    return valueIn(
        member, [](bool) { return Setting::kOn; }, [](const QString& text) { return text == Setting::kOn; });
}

Setting::Value stepsValue()
{
    return valueIn(&Recipe::steps, stepsText, parseSteps);
}

Setting::Value layoutValue()
{
    return {[](const Recipe& recipe) {
                return recipe.layout == usualLayout(recipe.content) ? QString() : layoutText(recipe.layout);
            },
            [](Recipe& recipe, const QString& text) {
                recipe.layout = text.isEmpty() ? usualLayout(recipe.content) : parseLayout(text);
            }};
}

Setting::Value shiftsValue()
{
    const Setting::Value number = numberIn(&Recipe::shifts, 1, 8);
    return {[=](const Recipe& recipe) { return recipe.oneShift ? "1" : number.read(recipe); },
            [=](Recipe& recipe, const QString& text) {
                number.write(recipe, text);
                recipe.oneShift = recipe.content == Content::Engine && recipe.shifts == 1 && !text.isEmpty();
            }};
}

Setting::Value mapBitsValue()
{
    const QStringList keys{"8", "6", "4", "2", "1"};
    Setting::Choices choices;
    for (const QString& key : keys)
        choices.append({key, Tr::tr("%1, for %2 tiles").arg(key).arg(1 << key.toInt())});
    return valueIn(
        &Recipe::mapBits, [](int bits) { return QString::number(bits); },
        [=](const QString& text) { return keys[parseKey(text, keys)].toInt(); }, choices);
}

Setting::Value byScreensValue()
{
    return {flagIn(&Recipe::byScreens).read, [](Recipe& recipe, const QString& text) {
                recipe.byScreens = text == Setting::kOn;
                if (!recipe.byScreens)
                    recipe.screenCells = {};
            }};
}

Setting::Value screenCellsValue()
{
    return {[](const Recipe& recipe) {
                const QSize cells = recipe.screenCells;
                return cells.isValid() ? QString("%1x%2").arg(cells.width()).arg(cells.height()) : QString();
            },
            [](Recipe& recipe, const QString& text) {
                recipe.screenCells = text.isEmpty() ? QSize() : parseSize(text);
                recipe.byScreens |= !text.isEmpty();
            }};
}

} // namespace filma
