// The floor that the editor's start-up is measured against.

#include <QApplication>
#include <QMainWindow>
#include <QScreen>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(window.screen()->availableSize().boundedTo({1616, 1008}) - QSize(8, 40)); // The editor's size.
    window.show();
    return QApplication::exec();
}
