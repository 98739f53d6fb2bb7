#pragma once

#include "engine/stages/request.h"

namespace engine {

/// Turns a job's sources into files on disk. Those that it has to write go to `scratch`.
class FileGatherer {
public:
    /// `encoding` is that of files without a byte order mark, or empty for UTF-8.
    FileGatherer(QString encoding, bool recursive, QString scratch, const Request& request);

    [[nodiscard]] std::vector<InputFile> filesOf(const Source& source);
    /// One of the source's files, or a copy of it in UTF-8.
    [[nodiscard]] InputFile asText(const Source& source, const InputFile& file);
    [[nodiscard]] std::vector<InputFile> gather(const std::vector<Source>& sources, bool areText);

private:
    [[nodiscard]] QString newPath();

    QString m_encoding;
    bool m_recursive;
    QString m_scratch;
    const Request& m_request;
    int m_copies = 0;
};

} // namespace engine
