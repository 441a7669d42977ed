#pragma once

#include "app/widgets/BackgroundJob.h"
#include "core/pipeline/export/ExportOutlook.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;
class QTreeWidget;

namespace filma {

class ByteOrderView;
class CaptionedView;
class MemoryMapView;

/// What a recipe would write: its size and addresses, the commands to type, its picture, files or text, and the
/// memory map. The export is made on another thread.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview(Project project, QString folder, QWidget* parent = nullptr);

    void showRecipe(const QList<Recipe>& all, qsizetype index);

private:
    void present(const ExportOutlook& outlook);
    void presentCatalogue(const QList<CatalogueEntry>& catalogue);
    void presentOutput(const ExportOutlook& outlook);

    Project project_;
    QString folder_;
    Recipe recipe_;
    BackgroundJob job_;

    QLabel* summary_;
    QLabel* saving_;
    QLabel* commands_;
    QLabel* warnings_;
    QTabWidget* tabs_;
    QPlainTextEdit* text_;
    CaptionedView* picture_;
    QTreeWidget* files_;
    ByteOrderView* order_;
    MemoryMapView* map_;
};

} // namespace filma
