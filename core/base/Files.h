#pragma once

#include "core/base/Bytes.h"

#include <QLockFile>

namespace filma {

/// A whole file or Qt resource. Errors name the path.
[[nodiscard]] Bytes readFile(const QString& path);

/// Replaces the file in one step: if anything fails, the old one stays as it was.
void writeFile(const QString& path, ByteSpan bytes);

/// Makes other runs of Filma wait while this one reads a file, changes it and writes it back.
class FileLock {
public:
    explicit FileLock(const QString& path);

private:
    QLockFile lock_;
};

} // namespace filma
