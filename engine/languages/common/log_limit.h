#pragma once

#include "engine/model/limits.h"
#include "engine/system/text.h"

namespace engine {

/// Keeps what one task or driver logs within the limits.
class LogLimit {
public:
    void pass(const QString& line, const auto& log)
    {
        if (m_lines < limits::logLines)
            log(shortened(line, limits::logLineLength));
        else if (m_lines == limits::logLines)
            log(fill(Tr::tr("(Lines after the first %1 of this task are left out.)"),
                     limits::logLines));
        m_lines = std::min(m_lines, limits::logLines) + 1;
    }

private:
    int m_lines = 0;
};

} // namespace engine
