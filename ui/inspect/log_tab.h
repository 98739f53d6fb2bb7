#pragma once

#include "ui/inspect/follower.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/session.h"

namespace ui {

class TextView;

/// What the job has logged. Each line leads to the step that wrote it.
class LogTab : public Follower {
    Q_OBJECT

public:
    LogTab(const Session& session, Player& player, const Theme& theme);

protected:
    void showRun(const engine::Timeline& timeline, int job) override;

private:
    const Session& m_session;
    TextView* m_text;
};

} // namespace ui
