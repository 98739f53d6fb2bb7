#pragma once

#include "engine/stages/request.h"

namespace ui {

struct JobTemplate {
    QString title;
    engine::Job job;
};

/// Small jobs to start one's own from, each with an input that it can read.
[[nodiscard]] std::vector<JobTemplate> jobTemplates();

} // namespace ui
