#include "engine/languages/python/script_feed.h"

#include "engine/system/text.h"

#include <QRegularExpression>

namespace engine {

namespace {

QStringList wordsOf(const QString& line)
{
    static const QRegularExpression gap(R"([\s,:;=()\[\]'"]+)");
    return line.split(gap, Qt::SkipEmptyParts);
}

} // namespace

Bytes Feed::next(bool isFollowed)
{
    constexpr size_t enough = 64 * kilobyte; // What a pipe holds.
    const auto append = [this](const WritableType& type, Bytes bytes) {
        if (type.isBean || type.kind() != FieldKind::Text)
            type.appendShown(m_lines, bytes);
        else
            m_lines += takeText(bytes);
    };
    m_lines.clear();
    m_count = 0;
    m_tie = Tie::Unknown;
    if (isFollowed && !m_hasEnded)
        m_tie = isNextTraced() ? Tie::AtHand : Tie::Batch;
    begin(m_tie);
    while (!m_hasEnded && m_lines.size() < enough) {
        const Record* record = take();
        if (m_hasEnded = record == nullptr; m_hasEnded)
            break;
        if (m_form.passesKey) {
            append(m_types.key, record->key);
            m_lines += bytesOf(m_form.inputSeparator);
        }
        append(m_types.value, record->value);
        m_lines += '\n';
        ++m_count;
        if (m_tie == Tie::AtHand || (isFollowed && isNextTraced()))
            break;
    }
    m_bytesGiven += std::ssize(m_lines);
    return m_lines;
}

void Feed::locate(Failure& failure, qint64 unread) const
{
    if (unread < m_count)
        failure.record = shortened(
            fromUtf8(m_lines).section(u'\n', m_count - unread - 1, m_count - unread - 1), 200);
}

void MapFeed::begin(Tie tie)
{
    context().recorder.tieWrites(tie);
}

void MapFeed::loseTrack()
{
    context().recorder.tieWrites(Tie::Unknown);
    context().recorder.loseTrack();
}

const Record* MapFeed::take()
{
    return m_input.next(m_record) ? &m_record : nullptr;
}

void MapFeed::tie(Bytes /*line*/, int /*codeLine*/)
{
    if (hasEnded())
        context().recorder.tieWrites(Tie::Unknown);
    if (!std::exchange(m_hasPrinted, true) && hasEnded())
        loseTrack();
}

void MapFeed::locate(Failure& failure, qint64 unread) const
{
    Feed::locate(failure, unread);
    if (unread < latestCount())
        m_input.locateEarlier(failure, unread);
}

void GroupFeed::begin(Tie tie)
{
    if (tie != Tie::Unknown || m_groupCount == 0)
        context().recorder.delayCombines(true);
}

const Record* GroupFeed::take()
{
    m_opensGroup = !m_groups.hasValue();
    if (m_opensGroup && !m_groups.nextGroup())
        return nullptr;
    std::ignore = m_groups.nextValue();
    if (m_opensGroup) {
        ++m_groupCount;
        m_previous = std::exchange(m_current, {});
    }
    m_isSampled = m_isSampled || !m_groups.current().ref;
    if (m_groups.current().ref && m_current.index < 0)
        noteTracedGroup();
    if (const Record& record = m_groups.current(); record.ref && m_role == Role::Reducer) {
        for (const QString& word : wordsOf(context().job.spec.mapOutput.value.show(record.value)))
            m_current.wordsOfValues << word;
    }
    return &m_groups.current();
}

void GroupFeed::noteTracedGroup()
{
    m_current.index = context().recorder.openGroup();
    context().job.spec.mapOutput.key.appendShown(m_current.key, m_groups.current().key);
    m_byKey[m_current.key] = m_current.index;
    if (const auto [entry, isNew]
        = m_byFirstField.emplace(firstFieldOf(m_current.key), m_current.index);
        !isNew)
        entry->second = Recorder::unknownGroup;
}

Bytes GroupFeed::firstFieldOf(Bytes text) const
{
    return text.substr(0, std::min(text.find('\t'), text.find(bytesOf(m_separator))));
}

/// The group of the longest key that the line starts with.
std::optional<int> GroupFeed::groupByKey(Bytes line) const
{
    constexpr int mostFields = 6;
    std::optional<int> found;
    size_t end = 0;
    for (int field = 0; field < mostFields && end <= line.size(); ++field, ++end) {
        end += firstFieldOf(line.substr(end)).size();
        if (const auto group = m_byKey.find(line.substr(0, end)); group != m_byKey.end())
            found = group->second;
    }
    return found;
}

std::optional<int> GroupFeed::groupByNeighbours(Bytes line, int codeLine) const
{
    const bool isAtHand = latestTie() == Tie::AtHand && !hasEnded();
    const Bytes field = firstFieldOf(line);
    if (isAtHand && field == firstFieldOf(m_current.key))
        return m_current.index;
    if (const auto group = m_byFirstField.find(field);
        group != m_byFirstField.end() && !m_isSampled)
        return group->second;
    if (!isAtHand && !hasEnded())
        return std::nullopt;

    const auto isNamed = [text = fromUtf8(line)](const Group& group) {
        const QString key = fromUtf8(group.key);
        return group.index >= 0 && (text.split(u'\t').contains(key) || wordsOf(text).contains(key));
    };
    const bool mayBeLate = isAtHand && m_opensGroup && m_groupCount > 1;
    if (mayBeLate && isNamed(m_previous) != isNamed(m_current))
        return isNamed(m_previous) ? m_previous.index : m_current.index;
    const bool isPrompt = isAtHand && (!mayBeLate || m_promptLines.contains(codeLine));
    if (isPrompt || (hasEnded() && (m_groupCount == 1 || isNamed(m_current))))
        return m_current.index;
    // A join may print none of the key, but it prints a part of the group's values.
    const QString word = fromUtf8(field);
    if (mayBeLate && m_previous.wordsOfValues.contains(word)
        && !m_current.wordsOfValues.contains(word))
        return m_previous.index;
    if (hasEnded() && codeLine == m_lateLine && m_current.wordsOfValues.contains(word))
        return m_current.index;
    return std::nullopt;
}

void GroupFeed::tie(Bytes line, int codeLine)
{
    constexpr int mostUntiedOfSample = 200;
    Recorder& recorder = context().recorder;
    if (!recorder.isOn())
        return;
    std::optional<int> group = groupByKey(line);
    group = group ? group : groupByNeighbours(line, codeLine);
    const bool isKept = !m_isSampled || (hasEnded() && ++m_untiedAtEnd <= mostUntiedOfSample);
    recorder.tieNextWrite(
        group.value_or(isKept ? Recorder::unknownGroup : Recorder::untracedGroup));

    if (hasEnded() || latestTie() != Tie::AtHand)
        m_printsAfterward = true;
    else if (group == m_current.index)
        m_promptLines.insert(codeLine);
    else if (m_opensGroup && !m_promptLines.contains(codeLine))
        m_lateLine = codeLine;
}

void GroupFeed::loseTrack()
{
    Feed::loseTrack();
    if (m_role == Role::Reducer)
        context().recorder.loseTrack();
}

void GroupFeed::finish()
{
    context().recorder.delayCombines(false);
}

} // namespace engine
