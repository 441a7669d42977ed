#pragma once

#include "core/pipeline/import/Import.h"

#include <QDialog>

class QComboBox;
class QKeyEvent;
class QLabel;
class QSpinBox;

namespace filma {

class ImportMessage;
class LayoutEditor;
class SheetView;

/// Browses a binary, a snapshot, or a file on a disk or tape as sprites, and takes a run of phases from it.
/// It opens a file where it was last left.
class RipDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws an Error if the file is damaged, or has no bytes to browse.
    RipDialog(const Project& open, Bytes bytes, const QString& path, QWidget* parent = nullptr);

    /// Once accepted, the run as a project of its own.
    [[nodiscard]] const Project& ripped() const { return ripped_; }

    /// Whether it is to be added to the open project.
    [[nodiscard]] bool joins() const { return joins_; }

    void done(int result) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* settings(const QStringList& files);
    void browse(const QString& file);
    void recallPlace();
    void refresh();
    bool step(const QKeyEvent& key);
    void stepLayout(int by);
    void choose(QPoint pixel, bool extend);
    [[nodiscard]] const Dump& dump() const { return std::get<Dump>(input_.content); }
    [[nodiscard]] const Machine& machine() const;
    [[nodiscard]] QSize spriteSize() const;
    [[nodiscard]] int phasesOnPage() const;
    [[nodiscard]] QList<QSpinBox*> numbers() const { return {offset_, width_, height_, phases_, zoom_}; }
    [[nodiscard]] int phaseBytes() const;

    const Project open_;
    const Bytes bytes_;
    const QString path_;
    Input input_;
    Project ripped_;
    bool joins_ = false;
    int phaseStep_ = 1; ///< The bytes from one phase to the next.
    int wheelTurn_ = 0; ///< What is left over from the last whole step.

    QComboBox *file_, *machine_;
    LayoutEditor* layout_;
    QSpinBox *offset_, *width_, *height_, *phases_, *zoom_;
    QLabel* summary_;
    SheetView* view_;
    ImportMessage* message_;
    QPushButton *add_, *fresh_;
};

} // namespace filma
