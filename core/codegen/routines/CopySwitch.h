#pragma once

#include "core/codegen/routines/Compiler.h"

/// A copy is one phase of a sprite, in one facing and at one shift. Both compiled routines need code for each copy,
/// and a way to reach it. This writes both. Copies that look the same share their code.
namespace filma::routines {

class CopySwitch {
public:
    /// Adds each copy's jobs to `lists`.
    CopySwitch(const Poses& poses, JobLists& lists, const std::function<Jobs(const SpriteBytes&)>& jobsFor);

    /// Writes a jump by the copy's index in A, and then the code of each copy.
    void write(AsmText& out, const Compiler& compiler, Progress& progress) const;

private:
    std::map<int, QString> labels_;
    QList<std::pair<QString, Jobs>> distinct_;
};

} // namespace filma::routines
