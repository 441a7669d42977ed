#pragma once

#include "core/base/Numbers.h"
#include "core/formats/project/Settings.h"

/// How each setting's text is read from a recipe and written to it.
namespace filma {

/// `parse` is not asked about the empty text, nor `print` about the default.
template <class T>
[[nodiscard]] Setting::Value valueIn(T Recipe::*member, auto print, auto parse, const Setting::Choices& choices = {})
{
    return {
        [=](const Recipe& recipe) { return recipe.*member == Recipe().*member ? QString() : print(recipe.*member); },
        [=](Recipe& recipe, const QString& text) { recipe.*member = text.isEmpty() ? Recipe().*member : parse(text); },
        choices};
}

template <class T>
[[nodiscard]] Setting::Value numberIn(T Recipe::*member, int lowest, int highest)
{
    return valueIn(
        member, [](std::optional<int> number) { return QString::number(*number); },
        [=](const QString& text) { return parseNumber(text, lowest, highest); });
}

/// The titles are those of the enum's values from `first` on. Without them, the keys serve.
template <class Enum, class T>
[[nodiscard]] Setting::Value choiceIn(T Recipe::*member, const QStringList& titles, int first = 0)
{
    const QStringList keys = keysOf(Enum()).mid(first);
    Setting::Choices choices;
    for (int index = 0; index < keys.size(); ++index)
        choices.append({keys[index], titles.value(index, keys[index])});
    return valueIn(
        member, [](std::optional<Enum> value) { return keyOf(*value); },
        [=](const QString& text) { return Enum(first + parseKey(text, keys)); }, choices);
}

[[nodiscard]] Setting::Value textIn(QString Recipe::*member);
[[nodiscard]] Setting::Value flagIn(bool Recipe::*member);
[[nodiscard]] Setting::Value stepsValue();
[[nodiscard]] Setting::Value layoutValue();
[[nodiscard]] Setting::Value shiftsValue();
[[nodiscard]] Setting::Value mapBitsValue();

/// Only a map that goes screen by screen has a size for its screens.
[[nodiscard]] Setting::Value byScreensValue();

[[nodiscard]] Setting::Value screenCellsValue();

} // namespace filma
