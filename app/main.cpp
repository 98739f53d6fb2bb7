#include "app/commands.h"
#include "engine/worker/worker.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == engine::workerArgument)
        engine::serveAsWorker(arguments.value(2));
    return app::runCommand(arguments);
}
