#pragma once

#include "engine/languages/common/lexer.h"
#include "engine/model/job_spec.h"

// What the text of a job shows of its likely mistakes, in either dialect.

namespace engine {

/// A function or a class that is written for a role.
struct WrittenPart {
    Role role = Role::Mapper;
    QString name{};
    int line = 0;
};

/// The parts that nothing else in the code names. A call that is commented out names its part,
/// since that is how one is turned off.
[[nodiscard]] std::vector<WrittenPart> unnamedPartsIn(const QString& code, Dialect dialect);

/// A place where one of the objects that Hadoop refills is put somewhere, or passed on.
struct KeptObject {
    QString variable{};
    int line = 0;
    bool isKey = false;
    bool isParameter = false; ///< In a reducer, a parameter that is not the key is all the values.
    QString copy{}; ///< Code that makes a copy of one such object. The language fills it in.
};

/// The likeliest such place in a mapper's or a reducer's function, if there is any.
[[nodiscard]] std::optional<KeptObject> keptObjectIn(const QString& code, Dialect dialect,
                                                     const CodeFunction& function);

/// What the job's author calls the things that advice speaks of, or else their usual names.
struct OwnNames {
    QString line{}; ///< The mapper's second parameter.
    QString context{};
    QString job{};
};

[[nodiscard]] OwnNames ownNamesIn(const QString& code, Dialect dialect);

} // namespace engine
