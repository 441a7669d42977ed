#pragma once

#include "app/widgets/BackgroundJob.h"
#include "core/pipeline/export/Export.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace filma {

class ByteOrderView;
class MemoryMapView;

/// What a recipe would write: its size and addresses, the commands to type, the output and the memory map.
/// The export is made on another thread.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview(Project project, QString folder, QWidget* parent = nullptr);

    void showRecipe(const QList<Recipe>& all, qsizetype index);

private:
    struct Outcome {
        Export made;
        QList<Region> neighbours;
        QString failure;
    };

    void present(const Outcome& outcome);
    void presentOutput(const Export& made);

    Project project_;
    QString folder_;
    Recipe recipe_;
    BackgroundJob job_;

    QLabel* summary_;
    QLabel* commands_;
    QLabel* warnings_;
    QTabWidget* tabs_;
    QPlainTextEdit* text_;
    QLabel* picture_;
    ByteOrderView* order_;
    MemoryMapView* map_;
};

} // namespace filma
