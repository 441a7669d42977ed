#pragma once

#include "core/codegen/routines/SpriteRoutine.h"
#include "core/formats/source/DataText.h"

namespace filma {

/// A routine as SDCC C.
struct CWrapper {
    Bytes source;
    Bytes header;
};

/// The routine's bytes at their address, and a function for each entry point, named as its label is.
/// They can be called under SDCC's present calling convention and under the one before version 4.2, which CPCtelera
/// uses. The source includes the header as `headerName`.
[[nodiscard]] CWrapper routineWrapper(const RoutineRequest& request, const Program& program, const QString& headerName);

/// Lines that define LABEL_CALL. A function that has it takes its arguments from the stack, the first on top.
[[nodiscard]] QString callingConvention(const QString& label);

/// SDCC C that puts a program's bytes at their address, and gives the linker these labels.
[[nodiscard]] QString bytesInOwnArea(const Program& program, const QString& label,
                                     const QList<DataSymbol>& labels = {});

} // namespace filma
