#include "app/commands.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QScreen>
#include <QStandardPaths>

namespace app {

int windowCommand(const QString& lessonOrFile)
{
    QApplication::setWindowIcon(QIcon(":/desktop/shufflescope.svg"));
    QApplication::setDesktopFileName("org.shufflescope.ShuffleScope");
    ui::Desk desk(QCoreApplication::applicationFilePath(),
                  QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    ui::MainWindow window(desk);
    window.askAboutJava();
    constexpr QSize windowFrame(8, 48); // Its true size is known only once it is on screen.
    if (!window.restoreGeometry(desk.preferences().value("geometry").toByteArray()))
        window.resize(QSize(1600, 900).boundedTo(window.screen()->availableSize() - windowFrame));
    if (lessonOrFile.isEmpty() || !desk.open(lessonOrFile))
        desk.resume();
    window.show();
    return QApplication::exec();
}

} // namespace app
