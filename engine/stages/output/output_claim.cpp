#include "engine/stages/output/output_claim.h"

#include "engine/system/text.h"

#include <QDir>

namespace engine {

Result<std::unique_ptr<OutputClaim>> OutputClaim::create(const QString& path)
{
    const auto exists = [](const QString& entry) {
        return QFileInfo::exists(entry) || QFileInfo(entry).isSymLink();
    };
    QStringList missing;
    for (QString folder = QDir(path).absolutePath(); !exists(folder) && !missing.startsWith(folder);
         folder = QFileInfo(folder).path())
        missing.prepend(folder); // On Windows even the root, such as Q:/, may be missing.
    if (missing.isEmpty()) {
        return std::unexpected(Failure{
            .message = fill("Output directory %1 already exists", path),
            .advice
            = Tr::tr("A job never writes over earlier results. Name a new folder, or remove "
                     "this one yourself.")});
    }
    std::unique_ptr<OutputClaim> claim(new OutputClaim);
    for (const QString& folder : missing) {
        if (!QDir().mkdir(folder))
            return std::unexpected(Failure{fill(Tr::tr("Cannot create the folder %1"), folder)});
        claim->m_created.prepend(folder);
    }
    claim->m_hasOutput = true;
    return claim;
}

Result<void> deliverOutput(const QString& from, const QString& to, Delivery delivery)
{
    return OutputClaim::create(to).and_then([&](const std::unique_ptr<OutputClaim>& claim) {
        return catchFailure([&] {
            QStringList names = filesUnder(from);
            if (names.removeOne("_SUCCESS"))
                names << "_SUCCESS";
            for (const QString& name : names)
                (delivery == Delivery::Move ? moveFile : copyFile)(from + u'/' + name,
                                                                   to + u'/' + name);
            claim->keep();
        });
    });
}

OutputClaim::~OutputClaim()
{
    if (m_hasOutput && !m_created.isEmpty())
        removeTree(m_created.front());
    for (const QString& folder : m_created)
        QDir().rmdir(folder);
}

} // namespace engine
