#pragma once

#include "engine/languages/python/streaming_plan.h"
#include "engine/stages/input/map_input.h"
#include "engine/stages/shuffle/group_reader.h"

#include <QSet>

#include <set>

namespace engine {

/// Turns a stage's records into a script's input, and tells the trace which of them each printed
/// line comes from.
class Feed {
public:
    virtual ~Feed() = default;
    Q_DISABLE_COPY_MOVE(Feed)

    /// The next lines, valid until the next call; empty at the end. A script is *followed* if all
    /// that it makes of these lines is printed before it asks again. It then gets each traced
    /// record alone.
    [[nodiscard]] Bytes next(bool isFollowed);
    /// Call it before the pair of this printed line is written. `codeLine` has printed it.
    virtual void tie(Bytes line, int codeLine) = 0;
    /// Call it when the script turns out to read ahead of what it prints, or if it cannot be
    /// followed.
    virtual void loseTrack() { m_tie = Tie::Unknown; }
    /// Call it once the script has ended.
    virtual void finish() {}
    /// Notes which line the script had come to, if it left so many of the latest ones unread.
    virtual void locate(Failure& failure, qint64 unread) const;

    /// Whether the latest lines begin a record or a group, or are the end.
    [[nodiscard]] virtual bool opensTurn() const { return true; }
    /// Hadoop throws away the output and the counters of a reducer that gets no input.
    [[nodiscard]] virtual bool isHeard() const { return true; }
    [[nodiscard]] bool hasEnded() const { return m_hasEnded && m_count == 0; }
    [[nodiscard]] qint64 latestCount() const { return m_count; }
    [[nodiscard]] qint64 bytesGiven() const { return m_bytesGiven; }

protected:
    Feed(TaskContext& context, const PairType& types, const LineForm& form)
        : m_context(context), m_types(types), m_form(form)
    {
    }

    [[nodiscard]] virtual bool isNextTraced() const = 0;
    /// Called before the first of some lines is taken.
    virtual void begin(Tie tie) = 0;
    /// Null at the end.
    [[nodiscard]] virtual const Record* take() = 0;

    [[nodiscard]] TaskContext& context() const { return m_context; }

    [[nodiscard]] Tie latestTie() const { return m_tie; }

private:
    TaskContext& m_context;
    const PairType& m_types;
    const LineForm& m_form;
    std::string m_lines;
    qint64 m_count = 0;
    qint64 m_bytesGiven = 0;
    Tie m_tie = Tie::Unknown;
    bool m_hasEnded = false;
};

class MapFeed final : public Feed {
public:
    MapFeed(TaskContext& context, MapInput& input, const LineForm& form)
        : Feed(context, context.job.spec.input, form), m_input(input)
    {
    }

    void tie(Bytes line, int codeLine) override;
    void loseTrack() override;
    void locate(Failure& failure, qint64 unread) const override;

private:
    [[nodiscard]] bool isNextTraced() const override { return m_input.isNextTraced(); }
    void begin(Tie tie) override;
    [[nodiscard]] const Record* take() override;

    MapInput& m_input;
    Record m_record;

    bool m_hasPrinted = false;
};

/// A reducer's or a combiner's input has no borders between its groups, and a script may print a
/// group's result at any time after. So a printed line is tied to a group by the key in it.
class GroupFeed final : public Feed {
public:
    /// `separator` stands between the fields of a key.
    GroupFeed(TaskContext& context, Role role, GroupReader& groups, const LineForm& form,
              QByteArray separator)
        : Feed(context, context.job.spec.mapOutput, form)
        , m_role(role)
        , m_groups(groups)
        , m_separator(std::move(separator))
    {
    }

    void tie(Bytes line, int codeLine) override;
    void finish() override;
    void loseTrack() override;
    [[nodiscard]] bool isHeard() const override { return m_groupCount > 0 || m_groups.hasMore(); }
    [[nodiscard]] bool opensTurn() const override { return m_opensGroup; }

    /// If the script prints each group's result when the next key comes, and has printed nothing
    /// since the last group began: the line of code that prints them. Otherwise 0.
    [[nodiscard]] int lineThatMissesLastGroup() const { return m_printsAfterward ? 0 : m_lateLine; }
    [[nodiscard]] QString lastKey() const { return fromUtf8(m_current.key); }

private:
    struct Group {
        std::string key{};
        int index = Recorder::untracedGroup;
        QSet<QString> wordsOfValues{}; ///< Of its traced records.
    };

    [[nodiscard]] bool isNextTraced() const override { return m_groups.isNextTraced(); }
    void begin(Tie tie) override;
    [[nodiscard]] const Record* take() override;
    void noteTracedGroup();
    [[nodiscard]] Bytes firstFieldOf(Bytes text) const;
    [[nodiscard]] std::optional<int> groupByKey(Bytes line) const;
    [[nodiscard]] std::optional<int> groupByNeighbours(Bytes line, int codeLine) const;

    Role m_role;
    GroupReader& m_groups;
    QByteArray m_separator;
    Group m_previous;
    Group m_current;
    qint64 m_groupCount = 0;
    bool m_opensGroup = false;
    bool m_isSampled = false;
    std::map<std::string, int, std::less<>> m_byKey;
    std::map<std::string, int, std::less<>> m_byFirstField; ///< `unknownGroup` if several have it.
    std::set<int> m_promptLines; ///< The lines of code that print for the line at hand.
    int m_lateLine = 0;
    bool m_printsAfterward = false;
    int m_untiedAtEnd = 0;
};

} // namespace engine
