#include "app/commands.h"
#include "app/console.h"
#include "engine/system/process.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QScreen>
#include <QSessionManager>
#include <QStandardPaths>

namespace app {

int windowCommand(const QStringList& opened)
{
    QApplication::setWindowIcon(QIcon(":/desktop/shufflescope.svg"));
    QApplication::setDesktopFileName("org.shufflescope.ShuffleScope");
    ui::WindowState state(QCoreApplication::applicationFilePath(),
                          QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    ui::MainWindow window(state);
    window.askInDialogs();
    // At a logout or a kill there is no one to ask, so whatever can be saved is.
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &state,
                     [&state] { state.flush(); });
    engine::onRequestToEnd(state, [&state] {
        const bool isSaved = state.flush();
        if (!isSaved)
            printError(Tr::tr("Your latest changes could not be saved."));
        QCoreApplication::exit(isSaved ? Succeeded : Failed);
    });
    constexpr QSize windowFrame(8, 48); // Its true size is known only once it is on screen.
    if (!window.restoreGeometry(state.preferences().value("geometry").toByteArray()))
        window.resize(QSize(1600, 900).boundedTo(window.screen()->availableSize() - windowFrame));
    if (opened.value(0).isEmpty() || !state.open(opened.front(), opened.mid(1)))
        state.resume();
    window.show();
    return QApplication::exec();
}

} // namespace app
