#pragma once

#include "core/base/Bytes.h"
#include "core/base/Progress.h"

#include <QImage>

#include <functional>

namespace filma {

/// A GIF of pictures, with the milliseconds for which each is shown. They are asked for in order, and
/// are indexed, with one size and one colour table. If the first colour is clear, it is see-through.
[[nodiscard]] Bytes encodeGif(const QList<int>& milliseconds, const std::function<QImage(int)>& picture,
                              bool loops = true, Progress& progress = Progress::unwatched());

} // namespace filma
