#pragma once

#include "engine/model/program.h"
#include "engine/model/settings.h"

namespace engine {

/// Runs a job on only the start of its input, to try something out at little cost.
struct Excerpt {
    static constexpr qint64 bytesOfEachFile = 8 * kilobyte;
    static constexpr int files = 8;

    /// If it is not empty, the input file of this name is read as if it held `content`.
    QString replacedFile{};
    QByteArray content{};

    bool operator==(const Excerpt&) const = default;
    void serialize(auto& archive) { archive(replacedFile, content); }
};

/// Everything that decides a run's result.
struct Job {
    Program program{};
    std::vector<Source> inputs{};
    std::vector<Source> cacheFiles{};
    Properties defaults{};  ///< The job's own settings override these.
    Properties overrides{}; ///< These override the job's own settings.
    std::optional<Excerpt> excerpt{};

    /// The settings in force: the defaults, then those that the code sets, then the overrides.
    [[nodiscard]] Properties properties(const Properties& ofCode = {}) const;
    /// The -D options that the user has given. The traced key, which the window sets, is left out.
    [[nodiscard]] Properties options() const;
    /// The timeout for the driver, which runs before the code's own settings are known.
    [[nodiscard]] int driverTimeoutMs() const;
    /// The paths of the inputs, cache files and libraries that are read directly from disk.
    [[nodiscard]] QStringList pathsOnDisk() const;

    bool operator==(const Job&) const = default;
    void serialize(auto& archive)
    {
        archive(program, inputs, cacheFiles, defaults, overrides, excerpt);
    }
};

} // namespace engine
