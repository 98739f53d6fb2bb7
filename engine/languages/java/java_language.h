#pragma once

#include "engine/languages/common/language.h"

namespace engine {

/// Jobs written against Hadoop's own Java API, as docs/java.md describes.
class JavaLanguage : public Language {
public:
    JavaLanguage();

    [[nodiscard]] bool recognises(const QString& path) const override;
    [[nodiscard]] Result<Job> load(const QString& path, const LoadChoices& choices) const override;
    [[nodiscard]] Program programOf(const QString& listing) const override;

    [[nodiscard]] Result<void> findRuntime() const override;
    [[nodiscard]] std::vector<RuntimePart> runtimeParts() const override;
    [[nodiscard]] bool isCarried() const override;
    [[nodiscard]] Program confinementProbe() const override;
    [[nodiscard]] QStringList prepareWorker(const QString& keptFolder) const override;
    [[nodiscard]] std::shared_ptr<void> warmUp(const QString& keptFolder,
                                               bool steps) const override;
    void host(const Request& request,
              const std::function<void(const Request&)>& run) const override;
    [[nodiscard]] std::unique_ptr<JobCode>
    start(const Request& request, const RunListener& listener,
          std::function<void(const QString&)> driverLog) const override;

    [[nodiscard]] Syntax syntax() const override;
    [[nodiscard]] Job withSetting(Job job, int index, const QString& name,
                                  const QString& value) const override;
    [[nodiscard]] std::optional<Job> withRole(Job job, int index, const JobSpec& spec, Role role,
                                              bool on) const override;

    [[nodiscard]] std::optional<Program>
    withImportsFor(const Program& program, const std::vector<CodeProblem>& problems) const override;
    [[nodiscard]] bool looksLikeIts(const QString& listing) const override;
    [[nodiscard]] QString bareCode(const QString& listing) const override;
    [[nodiscard]] std::vector<WrittenPart> unnamedParts(const Program& program) const override;
    [[nodiscard]] std::optional<KeptObject> keptObject(const Program& program, const JobSpec& spec,
                                                       Role role) const override;
    [[nodiscard]] QString remedyFor(const Program& program, Cause cause,
                                    const QStringList& arguments) const override;
    [[nodiscard]] bool canExport(const Program& program) const override;
    void writeProject(const Job& job, const QDir& project) const override;
};

} // namespace engine
