#pragma once

#include "core/pipeline/import/ImportOptions.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

/// Pieces that the import dialog and the ripper share.
namespace filma {

/// Shows an import's notes, or its error in red, without the command line's option names.
class ImportMessage : public QLabel {
public:
    ImportMessage();
    void showNotes(const QStringList& notes);
    void showError(const QString& error);
};

/// A button for each colour that could be the see-through one, and one for none. Hidden while there is no question.
class CandidateRow : public QWidget {
    Q_OBJECT

public:
    CandidateRow();
    void offer(const QList<QRgb>& colours);

signals:
    void chosen(const filma::Transparency& transparency);
};

[[nodiscard]] QComboBox* choiceOf(const char* objectName, const QString& title, const QStringList& items);

/// A column of settings that scrolls only when the screen is short.
[[nodiscard]] QScrollArea* settingsColumn(QWidget* settings);

/// The machine, and the size and number of the phases.
[[nodiscard]] QString importSummary(const Project& project);

} // namespace filma
