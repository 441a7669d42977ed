#pragma once

#include <QFormLayout>
#include <QLineEdit>

#include <functional>

/// Rows that several dialogs have.
namespace filma {

QLineEdit* addNameRow(QFormLayout* form, const QString& name);

/// What the field holds, or `usual` if that is blank.
[[nodiscard]] QString nameOr(const QLineEdit* field, const QString& usual);

/// Nine places to choose from. The result reads the choice.
[[nodiscard]] std::function<Qt::Alignment()> addAnchorRow(QFormLayout* form, const QString& title, Qt::Alignment usual);

} // namespace filma
