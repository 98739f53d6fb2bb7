#pragma once

#include "engine/languages/common/language.h"

namespace engine {

/// Hadoop Streaming. Its scripts are mostly Python, and any program may take a script's place.
class PythonLanguage final : public Language {
public:
    PythonLanguage();

    [[nodiscard]] bool recognises(const QString& path) const override;
    [[nodiscard]] Result<Job> load(const QString& path, const LoadChoices& choices) const override;
    [[nodiscard]] Result<CommandJob> loadCommand(const QStringList& arguments) const override;
    [[nodiscard]] Result<Job> withCommand(Job job, const QString& text) const override;
    [[nodiscard]] Program programOf(const QString& listing) const override;
    [[nodiscard]] bool looksLikeIts(const QString& listing) const override;

    [[nodiscard]] Result<void> findRuntime() const override;
    [[nodiscard]] std::vector<RuntimePart> runtimeParts() const override;
    [[nodiscard]] bool isCarried() const override;
    [[nodiscard]] Program confinementProbe() const override;
    [[nodiscard]] QStringList prepareWorker(const QString& keptFolder) const override;
    [[nodiscard]] std::shared_ptr<void> warmUp(const QString& keptFolder,
                                               bool steps) const override;
    [[nodiscard]] std::unique_ptr<JobCode>
    start(const Request& request, const RunListener& listener,
          std::function<void(const QString&)> driverLog) const override;

    [[nodiscard]] Syntax syntax() const override;
    [[nodiscard]] Job withSetting(Job job, int index, const QString& name,
                                  const QString& value) const override;
    [[nodiscard]] std::optional<Job> withRole(Job job, int index, const JobSpec& spec, Role role,
                                              bool on) const override;

    [[nodiscard]] QString remedyFor(const Program& program, Cause cause,
                                    const QStringList& arguments) const override;
    [[nodiscard]] QString bareCode(const QString& listing) const override;
    [[nodiscard]] bool canExport(const Program& program) const override;
    void writeProject(const Job& job, const QDir& project) const override;
};

} // namespace engine
