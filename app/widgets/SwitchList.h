#pragma once

#include "app/widgets/ReorderList.h"

namespace filma {

/// A list of names that can be edited, each with icons before it that a click switches on and off.
class SwitchList : public ReorderList {
public:
    /// The role under which the first switch is read and written. The others follow it.
    static constexpr int kSwitchRole = Qt::UserRole;

    SwitchList(const QStringList& icons, const ListModel::Read& read, const ListModel::Write& write);

    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 6; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool toggleAt(QPoint point);

    int switches_;
};

} // namespace filma
