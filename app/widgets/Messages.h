#pragma once

#include "core/base/Progress.h"

#include <QLabel>
#include <QMessageBox>

#include <functional>

namespace filma {

/// A label that never reads its text as HTML, for anything that may hold a user's words.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});

/// An amount of memory, in bytes if it is small and in KB otherwise.
[[nodiscard]] QString memoryText(qint64 bytes);

/// Shows a message, as plain text, and returns the button pressed.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Runs `work`; if it throws an Error, shows that and returns false.
bool reportingErrors(QWidget* parent, const std::function<void()>& work);

/// Runs `work` on another thread, with a progress bar and Cancel if it takes a while. Returns false if it was
/// cancelled, or threw an Error, which is shown.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work);

} // namespace filma
