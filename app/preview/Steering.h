#pragma once

#include "core/render/Keys.h"

#include <QObject>
#include <QSet>

namespace filma {

/// As a widget's event filter, turns the arrow keys, Q, A, O, P and space into a hero's Keys, ahead of any
/// shortcuts on them.
class Steering : public QObject {
public:
    void setEnabled(bool enabled) { enabled_ = enabled; }

    /// The keys that are down, or that were tapped since forgetTaps().
    [[nodiscard]] Keys keys() const;
    void forgetTaps() { tapped_.clear(); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool enabled_ = false;
    QSet<int> held_;
    QSet<int> tapped_;
};

} // namespace filma
