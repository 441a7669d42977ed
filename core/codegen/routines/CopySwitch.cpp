#include "core/codegen/routines/CopySwitch.h"

namespace filma::routines {

CopySwitch::CopySwitch(const Poses& poses, JobLists& lists, const std::function<Jobs(const SpriteBytes&)>& jobsFor)
{
    const QList<int> originals = poses.originals();
    for (int copy = 0; copy < poses.copies.size(); ++copy) {
        labels_[copy] = "@copy" + QString::number(originals[copy]);
        if (originals[copy] == copy)
            lists.add(distinct_.emplaceBack(labels_[copy], jobsFor(poses.copies[copy])).second, labels_[copy]);
    }
}

void CopySwitch::write(AsmText& out, const Compiler& compiler, Progress& progress) const
{
    out.addSwitch("@copies", labels_, {}, int(labels_.size()));
    progress.expect(distinct_.size());
    for (const auto& [label, jobs] : distinct_) {
        progress.advance();
        out.add(label + ':');
        compiler.compile(out, label, jobs);
    }
}

} // namespace filma::routines
