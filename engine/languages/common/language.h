#pragma once

#include "engine/stages/input/input_files.h"
#include "engine/stages/job_code.h"

#include "engine/languages/common/code_reading.h"
#include <QDir>

class QProcess;

namespace engine {

/// Asks the user which of several drivers to run. Returning no value cancels the loading.
using DriverQuestion = std::function<std::optional<QString>(const QStringList& drivers)>;

/// Asks whether to fetch these libraries. If so, it starts the process that does that, and returns
/// true when the process has ended.
using FetchQuestion = std::function<bool(const QStringList& libraries, QProcess& fetcher)>;

/// What loading a job may need to know. By default, no question gets an answer.
struct LoadChoices {
    QString main{}; ///< The driver to take, if the user has named one.
    DriverQuestion askDriver = [](const QStringList&) { return std::nullopt; };
    EncodingQuestion askEncoding = [](const QString&, const QByteArray&) { return std::nullopt; };
    FetchQuestion fetch = [](const QStringList&, QProcess&) { return false; };
    /// Further files of the same job, if the user has picked several.
    QStringList companions{};
    /// Told each file of the program, in order, and the encoding that it was read in.
    std::function<void(const QString& path, const QString& encoding)> noteSource
        = [](const QString&, const QString&) {};
};

/// One name of a job API, for completion and hover help.
struct ApiEntry {
    QString signature; ///< "context.write(key, value)".
    QString help;

    [[nodiscard]] QString name() const { return signature.section(u'(', 0, 0).section(u'.', -1); }
};

/// What the editor needs in order to colour and complete the code.
struct Syntax {
    QByteArray keywords{}; ///< With spaces between them.
    bool hasBackquotedStrings = false;
    QList<ApiEntry> api{};
    QByteArray importWord{}; ///< A row of lines that start with it is folded.
    bool isIndented = false; ///< Whether it has Python's blocks, strings and comments, and not C's.
};

/// A small job to start one's own from, with an input that it can read.
struct JobTemplate {
    QString title;
    Job job;
};

/// A job that a command line describes, with the folder that it is to write.
struct CommandJob {
    Job job;
    QString output;
};

/// Something that a language needs on this machine, and whose folder the user can point out.
struct RuntimePart {
    QString prompt; ///< "Choose the JDK's folder…"
    std::function<Result<void>(const QString& folder)> choose;
};

/// All that the rest of the program knows of a language that jobs are written in. It has no state
/// of its own. docs/architecture.md says how to add one.
class Language {
public:
    struct Traits {
        QString id{};               ///< "java". Work files, preferences and lessons store it.
        QString name{};             ///< "Java".
        QString suffix{};           ///< ".java".
        QStringList filePatterns{}; ///< For the dialog that opens a job.
        /// Whether code in this language can reach files and the network. Such code runs only if it
        /// is confined or the user has agreed to run it.
        bool reachesSystem = false;
        /// Whether the runtime starts so slowly that waiting for an unwanted run to end is quicker
        /// than starting another worker.
        bool startsSlowly = false;
        /// Whether `prepareWorker` names the targets of the runtime's links itself.
        bool namesRuntimeLinks = false;
        /// The memory that the runtime may hold, as a multiple of limits::codeMemory.
        int memoryShares = 1;
        /// The setting that picks one of several drivers, if the language has such a setting.
        QString mainSetting{};
        /// The setting that gives the driver its arguments, if the language has such a setting.
        QString argumentsSetting{};
        QStringList otherSettings{}; ///< The rest of its own `shufflescope.*` settings.
        /// Whether its jobs are those of Hadoop Streaming, which a command line describes.
        bool isStreaming = false;
    };

    explicit Language(Traits traits) : m_traits(std::move(traits)) {}
    virtual ~Language() = default;
    Q_DISABLE_COPY_MOVE(Language)

    [[nodiscard]] const Traits& traits() const { return m_traits; }

    // Loading

    [[nodiscard]] virtual bool recognises(const QString& path) const = 0;
    /// A job with no input, unless it names its own. The user's files are only read.
    [[nodiscard]] virtual Result<Job> load(const QString& path, const LoadChoices& choices) const
        = 0;
    /// Only if `isStreaming`: the job that these arguments of `mapred streaming` describe. Their
    /// paths start at the current folder.
    [[nodiscard]] virtual Result<CommandJob> loadCommand(const QStringList& /*arguments*/) const
    {
        return std::unexpected(Failure{});
    }
    /// Only if `isStreaming`: the job with this text, as a user has pasted it, for its command.
    [[nodiscard]] virtual Result<Job> withCommand(Job job, const QString& /*text*/) const
    {
        return job;
    }
    /// The files that a listing stands for.
    [[nodiscard]] virtual Program programOf(const QString& listing) const = 0;
    /// Whether pasted text is plainly code in this language.
    [[nodiscard]] virtual bool looksLikeIts(const QString& listing) const = 0;
    /// Those in resources/templates that have this language's suffix.
    [[nodiscard]] std::vector<JobTemplate> templates() const;

    // Running

    /// Fails, with what is missing and how to get it, if its jobs cannot run on this machine.
    [[nodiscard]] virtual Result<void> findRuntime() const { return {}; }
    [[nodiscard]] virtual std::vector<RuntimePart> runtimeParts() const { return {}; }
    /// Whether all of the runtime that is in use came with the program, in `carriedFolder`.
    [[nodiscard]] virtual bool isCarried() const { return false; }
    /// For a language that reaches the system: a map-only job whose input line has a file, a tab
    /// and a port on the loopback address. It tries to read the file, to make another beside it and
    /// to connect, and writes "refused" with the number of tries that failed.
    [[nodiscard]] virtual Program confinementProbe() const { return {}; }
    /// Called in a new worker before it is confined, so it must start no thread. Returns the files
    /// and folders that the runtime has to read.
    [[nodiscard]] virtual QStringList prepareWorker(const QString& /*keptFolder*/) const
    {
        return {};
    }
    /// Prepares the runtime. As long as the caller keeps the returned pointer, jobs start quickly
    /// from the calling thread. `steps` says whether this process will get requests with
    /// `stepping`.
    [[nodiscard]] virtual std::shared_ptr<void> warmUp(const QString& keptFolder, bool steps) const
        = 0;
    /// Calls `run`. A language overrides this if its runtime needs a particular thread, or a
    /// changed form of the request.
    virtual void host(const Request& request, const std::function<void(const Request&)>& run) const
    {
        run(request);
    }
    /// Starts the job's code. Call it only from the `run` that was given to `host`. Borrows the
    /// request and the listener. Throws a FailureError if it fails.
    [[nodiscard]] virtual std::unique_ptr<JobCode>
    start(const Request& request, const RunListener& listener,
          std::function<void(const QString&)> driverLog) const = 0;

    // Editing. The window's controls change a job as its author would, so the controls and the code
    // cannot disagree. `index` says which job of a chain to change, counting from 0.

    [[nodiscard]] virtual Syntax syntax() const = 0;
    [[nodiscard]] virtual Job withSetting(Job job, int index, const QString& name,
                                          const QString& value) const = 0;
    /// Turns the combiner, the partitioner or the grouping comparator on or off, in the job that
    /// `spec` describes. Returns no value if the code cannot be changed that way.
    [[nodiscard]] virtual std::optional<Job> withRole(Job job, int index, const JobSpec& spec,
                                                      Role role, bool on) const = 0;
    /// The program with the imports that would cure these problems; nothing if none would.
    [[nodiscard]] virtual std::optional<Program>
    withImportsFor(const Program& /*program*/, const std::vector<CodeProblem>& /*problems*/) const
    {
        return std::nullopt;
    }
    /// The job with this listing as its code.
    [[nodiscard]] Job withListing(Job job, const QString& listing) const
    {
        job.program.files = programOf(listing).files;
        return job;
    }

    // Advice and export

    /// Advice on how to fix this cause of failure in this language, with the program's own
    /// names. Empty if the fix does not
    /// depend on the language.
    [[nodiscard]] virtual QString remedyFor(const Program& program, Cause cause,
                                            const QStringList& arguments) const = 0;
    /// The text with its comments and literals blanked, and all else in its place.
    [[nodiscard]] virtual QString bareCode(const QString& listing) const = 0;
    [[nodiscard]] virtual std::vector<WrittenPart> unnamedParts(const Program& /*program*/) const
    {
        return {};
    }
    /// Where the function in this role may keep an object that Hadoop refills. Only a trial with
    /// `setting::freshObjects` can tell whether it does harm.
    [[nodiscard]] virtual std::optional<KeptObject>
    keptObject(const Program& /*program*/, const JobSpec& /*spec*/, Role /*role*/) const
    {
        return std::nullopt;
    }
    [[nodiscard]] virtual bool canExport(const Program& /*program*/) const { return false; }
    /// Fills the folder with the code, its data, and what builds it and runs it on Hadoop. Throws a
    /// FailureError.
    virtual void writeProject(const Job& /*job*/, const QDir& /*project*/) const {}

private:
    Traits m_traits;
};

} // namespace engine
