#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <exception>

namespace engine {

/// Why a job did not succeed, with all that is known of where.
struct Failure {
    enum class Kind {
        Job,   ///< The job was started and failed.
        Call,  ///< It could not be started as asked: a setting or an argument is wrong.
        Tools, ///< It is Java, and the JDK or Hadoop is missing.
    };

    QString message{}; ///< Hadoop's wording, where Hadoop has one.
    QString advice{};  ///< The cause in plain words, and what to do.
    Kind kind = Kind::Job;
    int codeLine = 0;   ///< Counted from 1; 0 if unknown.
    QString codeFile{}; ///< Where that is, if the job has several files or is a jar.
    int lineInFile = 0;
    QString task{};
    QString inputFile{};
    qint64 inputLine = 0;
    QString record{}; ///< The line or the key at hand.
    bool blamesRecord
        = false; ///< The code threw, or wrote a bad value: it may have misread its input.

    /// Every known part, one to a line.
    [[nodiscard]] QString describe() const;

    void serialize(auto& archive)
    {
        archive(message, advice, kind, codeLine, codeFile, lineInFile, task, inputFile, inputLine,
                record);
    }
};

template <typename T> using Result = tl::expected<T, Failure>;

/// Carries a Failure up through a running task. It does not leave the engine: see `catchFailure`.
class FailureError : public std::exception {
public:
    explicit FailureError(Failure failure) : m_failure(std::move(failure)) {}
    [[nodiscard]] Failure& failure() { return m_failure; }

private:
    Failure m_failure;
};

[[noreturn]] void fail(const QString& message, const QString& advice = {});

/// Like `fail`, for a mistake in how the job was asked for.
[[noreturn]] void refuse(const QString& message, const QString& advice = {});

[[nodiscard]] Failure outOfMemory();
[[nodiscard]] Failure timedOut(qint64 milliseconds);
/// If the code seems to have tripped over a blank line or a header, offers the statement that
/// passes over it.
void adviseOnMisreading(Failure& failure, const QString& skipBlank, const QString& skipHeader);

/// Calls `work`, and lets `reader` add to any failure which record it was at.
void locating(const auto& reader, const auto& work)
{
    try {
        work();
    } catch (FailureError& error) {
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
        return tl::unexpected(std::move(error.failure()));
    } catch (const std::bad_alloc&) {
        return tl::unexpected(outOfMemory());
    }
}

} // namespace engine
