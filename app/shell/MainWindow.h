#pragma once

#include "app/shell/FileFlow.h"
#include "app/widgets/Actions.h"

#include <QMainWindow>

namespace filma {

class Canvas;
class Panels;
class PreviewPanel;

/// Puts the views round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Project& project);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Actions& commands() { return actions_; }
    [[nodiscard]] FileFlow& files() { return files_; }
    [[nodiscard]] Canvas& canvas() { return *canvas_; }
    [[nodiscard]] PreviewPanel& preview();

    void resetPanels();

    /// Shows a passing message.
    void say(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createMenus();
    void createToolBars();
    void createCentre();
    void showTitle();
    void showState();
    [[nodiscard]] bool acceptsClash();

    Document document_;
    Actions actions_;
    FileFlow files_;
    Canvas* canvas_ = nullptr;
    std::unique_ptr<Panels> panels_;
    bool acceptsAllClashes_ = false; ///< Until another project is opened.
};

} // namespace filma
