#include "ui/state/source_files.h"

namespace ui {

using namespace engine;

SourceFiles::SourceFiles(Session& session) : m_session(session)
{
    m_watch.setInterval(400);
    m_watch.callOnTimeout(this, [this] {
        size_t stamp = 0;
        for (const LinkedFile& link : m_links) {
            const QFileInfo file(link.path);
            stamp = qHashMulti(stamp, file.size(), timeOfChange(file).toMSecsSinceEpoch());
        }
        if (std::exchange(m_stamp, stamp) != stamp)
            follow();
    });
}

void SourceFiles::link(std::vector<LinkedFile> links)
{
    m_links = std::move(links);
    m_stamp = 0;
    m_links.empty() ? m_watch.stop() : m_watch.start();
}

bool SourceFiles::hasUnsavedEdits() const
{
    return differsFromFiles(m_links, m_session.job().program);
}

void SourceFiles::follow()
{
    const std::vector<LinkedFile> before = m_links;
    const Program program = followFiles(m_links, m_session.job().program);
    if (m_links == before)
        return;
    m_session.editCode(program.listing(), Session::Rerun::Now);
    emit changed();
}

Result<void> SourceFiles::save()
{
    follow();
    Result<void> saved = saveToFiles(m_links, m_session.job().program);
    emit changed();
    return saved;
}

} // namespace ui
