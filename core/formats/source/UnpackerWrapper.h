#pragma once

#include "core/codegen/Codecs.h"
#include "core/formats/source/RoutineWrapper.h"

namespace filma {

/// An unpacking routine as a function for SDCC, called `label`, which goes wherever the linker puts it.
[[nodiscard]] CWrapper unpackerWrapper(const Codec& codec, const QString& label, const QString& headerName);

} // namespace filma
