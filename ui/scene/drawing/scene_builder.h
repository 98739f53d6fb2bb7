#pragma once

#include "ui/scene/drawing/scene.h"
#include "ui/scene/drawing/task_state.h"
#include "ui/scene/drawing/words.h"

#include <map>

namespace ui {

/// Takes a strip off one side of an area, and returns it. `gap` more is dropped after it.
QRectF cutTop(QRectF& area, qreal height, qreal gap = 0);
QRectF cutBottom(QRectF& area, qreal height, qreal gap = 0);
QRectF cutLeft(QRectF& area, qreal width, qreal gap = 0);
QRectF cutRight(QRectF& area, qreal width, qreal gap = 0);
[[nodiscard]] QRectF centred(QPointF centre, qreal width, qreal height);
[[nodiscard]] QPointF leftOf(const QRectF& rect);
[[nodiscard]] QPointF rightOf(const QRectF& rect);

/// The part of a list that fits on screen: the items near the focus. The other items are only
/// counted, rather than all being shrunk to fit.
struct Visible {
    Visible(qsizetype all, qsizetype focus, qsizetype room);

    int total;
    int first = 0;
    int count;

    [[nodiscard]] int end() const { return first + count; }
    [[nodiscard]] int hidden() const { return total - count; }
    [[nodiscard]] bool contains(int index) const { return index >= first && index < end(); }
};

/// Rows down an area, with a line that counts what is left out above and below.
struct Rows {
    Visible visible;
    QRectF area;
    qreal pitch;

    /// A row that is not visible is placed at the top or bottom edge, whichever it lies beyond.
    [[nodiscard]] QRectF rect(int index) const;
};

/// Builds a scene out of the few things that every close-up is made of. A returned item may be
/// changed until the next one is added.
class SceneBuilder {
public:
    static constexpr qreal lineHeight = 18;
    static constexpr qreal chipPitch = 28;
    static constexpr qint64 uncounted = -1;

    SceneBuilder(const engine::Trace& trace, const Theme& theme, const engine::Journey* journey)
        : m_trace(trace), m_theme(theme), m_journey(journey), m_isSampled(trace.isSampled())
    {
    }

    [[nodiscard]] const Theme& theme() const { return m_theme; }
    [[nodiscard]] bool isFollowed(engine::RecordRef record) const;
    [[nodiscard]] Scene take() { return std::move(m_scene); }

    Item& box(const QRectF& rect, Ink fill, Ink stroke = {});
    /// A dashed outline, for what does not exist yet or is empty.
    Item& placeholder(const QRectF& rect, Ink stroke = Tone::Line);
    Item& label(const QRectF& rect, const QString& text, Font font = Font::Body,
                Ink ink = Tone::Text, Qt::Alignment alignment = Qt::AlignLeft);
    Item& centredLabel(const QRectF& rect, const QString& text, Font font = Font::Body,
                       Ink ink = Tone::Text);
    /// Takes a column's heading off the top of the area.
    void heading(QRectF& area, const QString& text, Font font = Font::SmallStrong);
    /// Wraps text into the top of the area, and takes off what it used.
    void paragraph(QRectF& area, const QString& text, Font font = Font::Small,
                   Ink ink = Tone::Muted, Qt::Alignment alignment = Qt::AlignLeft);
    /// Says why a close-up has nothing to show.
    void notice(const QRectF& area, const QString& text);
    Item& line(Shape shape, QPointF from, QPointF to, Ink ink, qreal thickness = 1.2);
    Item& arc(const QRectF& outer, qreal band, qreal angle, qreal sweep, Ink fill);
    Item& marker(QPointF centre, qreal size, int partition);

    /// `active` outlines it; `gone` makes it the pale copy that a record leaves behind.
    Item& chip(const QRectF& rect, engine::RecordRef record, Place place, bool active = false,
               bool gone = false);
    /// The width at which the first few of these records are whole as chips.
    [[nodiscard]] qreal chipWidth(std::span<const engine::RecordRef> records) const;
    /// A task's box, in its partition's colours if it is a reducer.
    void taskBox(const QRectF& rect, const TaskState& state, bool inFocus);
    /// A file as a bar, with a slice for each partition's run that is ready.
    void segmentBar(const QRectF& rect, const TaskState& state, const std::vector<int>& runs,
                    int onlyStrong = -1);

    /// Lays out `total` rows, with labels that count the rows left out. `beyond` is the number of
    /// further rows that exist but are not in the trace. If it is `uncounted`, the labels give no
    /// numbers. `before` is how many rows come before the focus, those beyond included.
    Rows rows(QRectF area, qsizetype total, qsizetype focus, qreal pitch, qint64 beyond = 0,
              qint64 before = uncounted);
    /// Rows of records, which move closer if they all fit then. `inAll` is their true number, of
    /// which `total` are in the trace.
    Rows recordRows(const QRectF& area, qsizetype total, qsizetype focus, qint64 inAll = uncounted,
                    qint64 before = uncounted);
    /// Leaves out the middle of a text that does not fit, for when its end matters too.
    Item& labelKeepingEnds(const QRectF& rect, const QString& text, Font font, Ink ink);
    /// An output file's lines so far, with the newest marked if it was written in this step.
    void fileLines(const QRectF& area, const TaskState& state, const engine::TracedFile& file,
                   bool fromTop, std::optional<QRectF> origin = {});

private:
    /// How many lines each piece of the file takes, or nothing if there is no room to wrap.
    [[nodiscard]] std::vector<int> wrappedLines(const engine::TracedFile& file, QSizeF room) const;
    Item& add(Item item) { return m_scene.emplace_back(std::move(item)); }

    const engine::Trace& m_trace;
    const Theme& m_theme;
    const engine::Journey* m_journey;
    bool m_isSampled;
    Scene m_scene;
};

/// How many of the file's traced pieces are written by now, and the file's size.
[[nodiscard]] std::pair<qsizetype, qint64> writtenOf(const TaskState& state,
                                                     const engine::TracedFile& file);

} // namespace ui
