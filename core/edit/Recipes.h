#pragma once

#include "core/edit/Work.h"

namespace filma {

/// Replaces the exports that the project keeps.
[[nodiscard]] inline Work setRecipes(Work work, const QList<Recipe>& recipes)
{
    work.project.recipes = recipes;
    return work;
}

} // namespace filma
