#pragma once

#include "engine/system/files.h"

#include <QStringList>

#include <exception>
#include <expected>

namespace engine {

/// What went wrong, for the cases in which the program acts on that, or in which the remedy depends
/// on the job's language. `Language::remedyFor` puts such a remedy into words.
enum class Cause {
    Other,
    OutOfMemory,
    TimedOut,
    BadRecord, ///< The code threw, or wrote a bad value, so it may have misread its input.
    HeaderRow, ///< Arguments: the row's text.
    BlankRow,
    QuotedCells, ///< Arguments: the separator.
    KeyWithoutOrder,
    FieldsMisread, ///< A bean's fields were read otherwise than they were written.
    SequenceFileAsText,
    FileCreatedTwice,
    FileCommittedTwice,
    InputAsOutput, ///< The driver took one of its inputs for its output.
    DamagedFile,
    NewerFile, ///< A later release saved it.
    Recorded,  ///< A run that records the job's code has all that it came for, or all that fits.
    NegativePartition,
    OtherLanguage, ///< The code is not in the job's language. Arguments: the id of its own, if any.

    PartNeverSet, ///< Arguments: the role, and the name of the function or class.
};

/// One of the mistakes that a compiler has found.
struct CodeProblem {
    int codeLine = 0;
    QString message{};
    QString unknownName{}; ///< The name that it could not resolve, if that is the mistake.
    QString codeFile{};    ///< As in Failure.
    int lineInFile = 0;

    void serialize(auto& archive) { archive(codeLine, message, unknownName, codeFile, lineInFile); }
};

/// Why a job did not succeed, with all that is known of where.
struct Failure {
    enum class Kind {
        Job,   ///< The job was started and failed.
        Call,  ///< It could not be started as asked: a setting or an argument is wrong.
        Tools, ///< What its language needs, such as a JDK, is missing.
    };

    QString message{}; ///< Hadoop's wording, where Hadoop has one.
    QString advice{};  ///< What may be the cause, and what to do.
    Kind kind = Kind::Job;
    Cause cause = Cause::Other;
    QStringList arguments{}; ///< Details of the cause; see Cause for what they are.
    int codeLine = 0;        ///< Counted from 1; 0 if unknown.
    /// The file that holds that line, if the job has several files or is a jar.
    QString codeFile{};
    int lineInFile = 0;
    QString task{};
    QString inputFile{};
    qint64 inputLine = 0;
    QString record{}; ///< The line or the key at hand.
    /// A Streaming script has failed, and these three say all that is known of the line that it had
    /// come to. The engine's own reader may be further on.
    bool isOfScript = false;
    /// The real cause in plain words, if it is known for sure. It is shown before `message`.
    QString reason{};
    std::vector<CodeProblem> problems{}; ///< If the code does not compile. The first is `message`.

    /// Every known part, one to a line.
    [[nodiscard]] QString describe() const;

    void serialize(auto& archive)
    {
        archive(message, advice, kind, cause, arguments, codeLine, codeFile, lineInFile, task,
                inputFile, inputLine, record, isOfScript, reason, problems);
    }
};

template <typename T> using Result = std::expected<T, Failure>;

/// Carries a Failure up through a running task. It does not leave the engine: see `catchFailure`.
class FailureError : public std::exception {
public:
    explicit FailureError(Failure failure) : m_failure(std::move(failure)) {}
    [[nodiscard]] Failure& failure() { return m_failure; }

private:
    Failure m_failure;
};

[[noreturn]] void fail(const QString& message, const QString& advice = {});

/// Like `fail`, for a cause whose remedy depends on the job's language.
[[noreturn]] void fail(const QString& message, Cause cause, const QString& advice = {});
/// Like `fail`, for a mistake in how the job was asked for.
[[noreturn]] void refuse(const QString& message, const QString& advice = {});

[[nodiscard]] Failure outOfMemory();
[[nodiscard]] Failure timedOut(qint64 milliseconds);

/// Calls `work`. If that fails, `reader` adds its current record to the failure.
void locating(const auto& reader, const auto& work)
{
    try {
        work();
    } catch (FailureError& error) {
        if (!error.failure().isOfScript)
            reader.locate(error.failure());
        throw;
    }
}

/// Calls `work`, and returns what it returns or the failure that ended it.
template <typename Work> [[nodiscard]] auto catchFailure(Work&& work) -> Result<decltype(work())>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (FailureError& error) {
        return std::unexpected(std::move(error.failure()));
    } catch (const FileError& error) {
        return std::unexpected(Failure{error.message()});
    } catch (const std::bad_alloc&) {
        return std::unexpected(outOfMemory());
    }
}

} // namespace engine
