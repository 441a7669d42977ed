#pragma once

#include "tests/support/Support.h"

#include <optional>

namespace filma::test {

/// A base for tests that run the command line in a folder of their own.
class CliFolder {
protected:
    /// Makes an empty folder, and asks for English. Call it before each test.
    void startAfresh();

    [[nodiscard]] QString folder() const { return folder_->path(); }
    [[nodiscard]] QString path(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] Bytes read(const QString& name) const;

    /// Double quotes keep words together.
    Outcome cli(const QString& line);

    /// The one line of a failure with this status. Empty if anything else happened.
    QString failure(int status, const QString& line);

private:
    std::optional<QTemporaryDir> folder_;
};

} // namespace filma::test
