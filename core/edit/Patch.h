#pragma once

#include "core/model/Project.h"

#include <functional>

namespace filma {

/// Turns one value into another, and holds little more than what differs between them.
template <class T>
using Patch = std::function<void(T&)>;

/// The patch may be applied only to a project that equals `from`.
[[nodiscard]] Patch<Project> patchBetween(const Project& from, const Project& to);

} // namespace filma
