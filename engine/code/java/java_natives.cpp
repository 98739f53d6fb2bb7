// The engine's side of the native methods in Engine.java.

#include "engine/code/java/java_task.h"
#include "engine/input/map_input.h"
#include "engine/output/attempt_files.h"
#include "engine/run/task_context.h"
#include "engine/shuffle/group_reader.h"

#include <QScopedValueRollback>

namespace engine {
namespace {

enum class Move { Record, Group, Value, Same };
enum class Meaning { Nothing, Partition, Hash };

} // namespace

template <typename T> T& JavaTask::need(T* Stage::*part) const
{
    if (m_stage == nullptr || m_stage->*part == nullptr)
        fail(Tr::tr("The context or the values were used outside the function that received them"));
    return *(m_stage->*part);
}

jlong JavaTask::next(JNIEnv& env, jint what, jbyteArray into)
{
    const auto move = static_cast<Move>(what);
    bool hasMore = false;
    if (move == Move::Record) {
        if (!need(&Stage::records).next(m_offered))
            return -1;
    } else {
        GroupReader& groups = need(&Stage::groups);
        const QScopedValueRollback<Stage*> none(m_stage, nullptr);
        if (move != Move::Same && !(move == Move::Group ? groups.nextGroup() : groups.nextValue()))
            return -1;
        m_offered = groups.current();
        hasMore = groups.hasValue();
    }
    if (m_offered.size() <= env.GetArrayLength(into))
        copy(env, into);
    return static_cast<jlong>(hasMore) << 62 | std::ssize(m_offered.key) << 31
        | std::ssize(m_offered.value);
}

void JavaTask::copy(JNIEnv& env, jbyteArray into)
{
    const auto put = [&](Bytes bytes, size_t at) {
        env.SetByteArrayRegion(into, static_cast<jsize>(at), static_cast<jsize>(bytes.size()),
                               reinterpret_cast<const jbyte*>(bytes.data()));
    };
    const auto& [key, value, ref] = m_offered;
    if (key.data() + key.size() == value.data())
        return put({key.data(), key.size() + value.size()}, 0);
    put(key, 0);
    put(value, key.size());
}

Record JavaTask::take(JNIEnv& env, std::string& buffer, jbyteArray pair, jint keySize, jint size)
{
    if (std::ssize(buffer) < size)
        buffer.resize(size);
    if (size > 0)
        env.GetByteArrayRegion(pair, 0, size, reinterpret_cast<jbyte*>(buffer.data()));
    return {Bytes(buffer).substr(0, keySize), Bytes(buffer).substr(keySize, size - keySize)};
}

void JavaTask::read(JNIEnv& env, jbyteArray pair, jint keySize, jint size, jint foreign,
                    jfloat done)
{
    MapInput& input = need(&Stage::records);
    m_atHand = take(env, m_stage->read, pair, keySize, size);
    m_originAtHand = Origin::Input;
    m_foreign = foreign;
    input.noteRead(m_atHand, done);
}

void JavaTask::write(JNIEnv& env, jbyteArray pair, jint keySize, jint size, jint foreign,
                     jint meaning, jint number)
{
    Collector& output = need(&Stage::output);
    m_atHand = take(env, m_stage->written, pair, keySize, size);
    m_originAtHand = m_stage->origin;
    m_foreign = foreign;
    Written written{m_atHand.key, m_atHand.value};
    std::string keyText;
    if (static_cast<Meaning>(meaning) == Meaning::Hash)
        written.hash = number;
    if (static_cast<Meaning>(meaning) == Meaning::Partition) {
        written.partition = number;
        if (number < 0 || number >= m_context.job.settings.reducers)
            written.keyText = keyText = show(0).toStdString();
    }
    const QScopedValueRollback<Stage*> none(m_stage, nullptr);
    output.write(written);
}

void JavaTask::endOfInput(JNIEnv& /*env*/)
{
    need(&Stage::records).noteEnd();
}

void JavaTask::pairWritten(JNIEnv& /*env*/)
{
    m_context.recorder.outputDone();
}

jint JavaTask::range(JNIEnv& /*env*/)
{
    return need(&Stage::records).rangeIndex();
}

jint JavaTask::createFile(JNIEnv& /*env*/, jstring name)
{
    need(&Stage::output);
    return m_context.files->create(m_jvm.textOf(name));
}

void JavaTask::writeFile(JNIEnv& env, jint file, jbyteArray bytes, jint size)
{
    m_context.files->write(file, take(env, m_fileBytes, bytes, size, size).key,
                           m_context.job.spec.outputFormat != OutputFormat::SequenceFile);
}

jint JavaTask::counterSlot(JNIEnv& /*env*/, jstring group, jstring name)
{
    Counters& counters = m_context.counters;
    const QString groupName = m_jvm.textOf(group);
    for (int slot = 0; groupName.isEmpty() && slot < builtInCounters; ++slot) {
        if (counters.name(slot).id == m_jvm.textOf(name))
            return slot;
    }
    return counters.slotOf(groupName, m_jvm.textOf(name));
}

jlong JavaTask::count(JNIEnv& /*env*/, jint slot, jlong amount)
{
    return m_context.counters.increment(slot, amount);
}

void JavaTask::progress(JNIEnv& /*env*/)
{
    m_context.pulse.read();
}

void JavaTask::iteratedTwice(JNIEnv& /*env*/)
{
    m_context.recorder.iteratedTwice();
}

void JavaTask::log(JNIEnv& /*env*/, jstring line)
{
    m_logLimit.pass(m_jvm.textOf(line), m_context.log);
}

} // namespace engine
