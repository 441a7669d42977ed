#pragma once

#include "core/model/Project.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace filma {

/// One actor's settings.
class ActorForm : public QWidget {
    Q_OBJECT

public:
    explicit ActorForm(QWidget* parent = nullptr);

    void showActor(const Project& project, const Scene& scene, const Actor& actor);

signals:
    /// `label` names the change for the history, with %1 for the actor. A number's changes are `merging`.
    void edited(const QString& label, const Actor& actor, bool merging);

private:
    [[nodiscard]] Actor entered() const;

    Actor shown_; ///< It keeps what the form has no field for.
    QComboBox* sprite_;
    QComboBox* animation_;
    QComboBox* role_;
    QSpinBox* x_;
    QSpinBox* y_;
    QSpinBox* dx_;
    QSpinBox* dy_;
    QSpinBox* pause_;
    QCheckBox* half_;
    QCheckBox* flies_;
};

} // namespace filma
