#pragma once

#include "engine/model/failure.h"

#include <QStringList>

#include <memory>

namespace engine {

/// A newly created output folder. Unless it is kept, it is removed again with all that is in it,
/// and so are the folders that were made to hold it.
class OutputClaim {
public:
    /// Refuses a path that exists, and leaves it untouched.
    [[nodiscard]] static Result<std::unique_ptr<OutputClaim>> create(const QString& path);
    ~OutputClaim();
    Q_DISABLE_COPY_MOVE(OutputClaim)

    void keep() { m_created.clear(); }

private:
    OutputClaim() = default;

    QStringList m_created; ///< Innermost first.
    bool m_hasOutput = false;
};

enum class Delivery { Copy, Move };

/// Takes a run's output to a path that does not exist yet, whole or not at all. `_SUCCESS` goes
/// last, so it is missing even if the program is killed on the way.
[[nodiscard]] Result<void> deliverOutput(const QString& from, const QString& to, Delivery delivery);

} // namespace engine
