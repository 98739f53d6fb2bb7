#pragma once

#include "ui/inspect/follower.h"
#include "ui/scene/drawing/theme.h"
#include "ui/state/stepper.h"

class QLineEdit;

namespace ui {

class TextView;

/// The record being followed: its fields, its bytes and every stop on its way; and a search for
/// records.
class RecordTab : public Follower {
    Q_OBJECT

public:
    RecordTab(Player& player, Stepper& stepper, const Theme& theme);

signals:
    /// The trace is a sample, and the user wants all records of this key in it.
    void keyWanted(const QString& key);

protected:
    void showRun(const engine::Timeline& timeline, int job) override;

private:
    [[nodiscard]] QString matchesHtml(const engine::Timeline& timeline);
    [[nodiscard]] QString detailsHtml(const engine::Trace& trace, engine::RecordRef record) const;
    [[nodiscard]] QString stopsHtml(const engine::Timeline& timeline,
                                    const engine::Journey& journey);
    [[nodiscard]] QString codeHtml(const engine::Timeline& timeline, engine::RecordRef record);
    void followKey(engine::RecordRef record);

    Stepper& m_stepper;
    QLineEdit* m_search;
    TextView* m_text;
};

} // namespace ui
