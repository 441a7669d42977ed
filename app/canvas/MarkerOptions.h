#pragma once

#include "app/document/Document.h"
#include "app/widgets/Actions.h"

#include <QComboBox>
#include <QSpinBox>

namespace filma {

/// The settings of the origin and boxes tool: which marker is chosen, its name, its numbers and its commands.
class MarkerOptions : public QWidget {
    Q_OBJECT

public:
    MarkerOptions(Document& document, const Actions& actions, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void rename();
    void place();

    Document& document_;
    QComboBox* marker_;
    std::array<QSpinBox*, 4> numbers_; ///< x, y, width and height.
    QList<QWidget*> forOrigin_;
    QList<QWidget*> forBox_;
};

} // namespace filma
