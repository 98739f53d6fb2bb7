#pragma once

#include "engine/stages/request.h"

#include <QVariantMap>

namespace engine {

/// The scratch folder that a Java driver's paths lead into. It has the user's inputs in /input
/// and cache files in /cache, as copies or links, so that nothing done there reaches the originals.
class JobFolder {
public:
    /// Borrows the request, and makes `folder`.
    JobFolder(const Request& request, const QString& folder);

    /// The argument lists to try `main` with, in turn. There may be more than one, because a driver
    /// may expect several inputs either as separate arguments or as a single argument. Each path in
    /// the lists starts with a slash.
    [[nodiscard]] static std::vector<QStringList> argumentsFor(const Request& request);
    /// What Bridge.start needs to know of the job and this folder.
    [[nodiscard]] QVariantMap startMessage(const QStringList& arguments) const;

    /// Moves the driver's results to the request's output folder. `outputs` are the folders that a
    /// job wrote and no later job read; the last job's folder comes last. Returns where in the
    /// output folder the last job's files are.
    [[nodiscard]] QString publish(const QStringList& outputs) const;

private:
    void place(const std::vector<Source>& sources, const QString& folder,
               const std::optional<Excerpt>& excerpt);
    void writeSettings() const;

    const Request& m_request;
    QString m_folder;
    QString m_root;
    QStringList m_jars;
};

} // namespace engine
