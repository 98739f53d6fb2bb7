#pragma once

#include "engine/languages/common/language.h"
#include "engine/trace/moment_name.h"
#include "lessons/lesson_text.h"

// docs/lessons.md describes the files that these are read from.

namespace lessons {

/// The controls above the stage, by their names in lesson.json.
[[nodiscard]] inline QStringList controlNames()
{
    return {"reducers", "split",       "buffer",   "spill",  "sortFactor",
            "combiner", "partitioner", "grouping", "compare"};
}

struct Question {
    QString figure{};      ///< Its value in the run is the right answer.
    QStringList choices{}; ///< May hold figures. With none, the answer is typed.
    engine::MomentName reveal{};
};

/// What the editor shows. If both are empty, it shows what runs.
struct CodeFocus {
    QString place{};     ///< The name of a role, "start" or "end".
    QStringList texts{}; ///< The first of these that the code has.
};

/// A page to watch or, with a question, to predict.
struct Page {
    QString id{};
    int line = 0; ///< In lesson.json.
    engine::MomentName moment{};
    std::optional<engine::Phase> phase{};
    engine::View view = engine::View::Task;
    CodeFocus code{};
    engine::Properties settings{};
    std::optional<Question> question{};
};

/// A bound on a figure of the learner's run.
struct Goal {
    enum class Relation { Is, AtMost, AtLeast };

    QString name{}; ///< The name of the part of the "change" section that describes this goal.
    QString figure{};
    Relation relation = Relation::Is;
    /// If there is no value, the bound is the same figure in the solution's run.
    std::optional<double> bound{};
};

/// One of the runs by which an exercise is marked.
struct Check {
    /// How the output must agree with the solution's.
    enum class Output { Lines, Files, Joined, Exact };

    engine::Job job{}; ///< With no code.
    Output output = Output::Lines;
    std::vector<Goal> goals{};
    /// How far numbers may be apart, as a share of the larger. If there is no value, only rounding
    /// error is allowed.
    std::optional<double> tolerance{};
};

/// A lesson's code in one language.
struct LessonCode {
    engine::Program job{};
    engine::Program exercise{}; ///< The same as `job`, unless the exercise starts from other code.
    engine::Program solution{};
};

struct Lesson {
    static constexpr auto exerciseSection = "change";

    QString id{};
    QString folder{};
    engine::Job job{};      ///< In the first of its languages, like the exercise.
    engine::Job exercise{}; ///< The same as `job`, unless it starts from other code or settings.
    std::map<QString, LessonCode> code{};  ///< By the language's id. Never empty.
    QStringList controls = controlNames(); ///< Those that a beginner sees.
    std::vector<Page> pages{};
    CodeFocus exerciseCode{};
    bool isQuiet = false; ///< Whether warnings wait until the learner has changed the job.
    std::vector<Check> checks{};
    std::map<QString, LessonText> texts{}; ///< By locale; never empty.

    /// The lesson's text in this human language if the lesson has it, and otherwise in another.
    [[nodiscard]] const LessonText& text(const QString& language) const;
    [[nodiscard]] const LessonText& text() const; ///< In the current language.
    /// The programming languages that the lesson has code in, in the registry's order.
    [[nodiscard]] std::vector<const engine::Language*> languages() const;
    [[nodiscard]] const engine::Language& firstLanguage() const { return *languages().front(); }
    /// These three require a language that `languages()` lists.
    [[nodiscard]] engine::Job jobIn(const engine::Language& language) const;
    [[nodiscard]] engine::Job exerciseIn(const engine::Language& language) const;
    [[nodiscard]] engine::Job solutionIn(const engine::Language& language) const;
    /// The name under which the preferences and the drafts store this lesson.
    [[nodiscard]] QString storageName() const;
    [[nodiscard]] bool isBuiltIn() const { return folder.startsWith(u':'); }
};
using LessonPtr = std::shared_ptr<const Lesson>;

/// The ids of the built-in lessons, in the order of the course.
[[nodiscard]] QStringList courseOrder();
/// A built-in lesson's title and summary, without the cost of loading it all.
[[nodiscard]] LessonText builtInText(const QString& id, const QString& language);
[[nodiscard]] LessonText glossary(const QString& language);

[[nodiscard]] bool isLesson(const QString& idOrFolder);
/// A mistake in the lesson's files is reported by file and line.
[[nodiscard]] engine::Result<LessonPtr> loadLesson(const QString& idOrFolder);

/// The choices to offer in this run: the right answer among them, in order, each once.
[[nodiscard]] QStringList choicesFor(const Question& question, const engine::Timeline& timeline);
[[nodiscard]] bool isRightAnswer(const Question& question, const engine::Timeline& timeline,
                                 const QString& answer);

} // namespace lessons
