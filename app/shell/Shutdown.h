#pragma once

#include "app/document/Recovery.h"

namespace filma {

/// Brings the recovery copy up to date when the program is ended from outside: by SIGTERM, SIGHUP or SIGINT, by the
/// end of the desktop session, or by the loss of the display. Call it once.
void keepWorkAtShutdown(Autosave& autosave);

} // namespace filma
