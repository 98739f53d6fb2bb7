#include "ui/state/preferences.h"

#include "engine/model/failure.h"

namespace ui {

Preferences::Preferences(const QString& path) : m_file(path)
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.callOnTimeout(this, &Preferences::flush);
}

Preferences::~Preferences()
{
    blockSignals(true);
    flush();
}

void Preferences::set(const QString& name, const QVariant& value)
{
    m_file.set(name, value);
    if (!m_saveSoon.isActive())
        m_saveSoon.start(200);
}

bool Preferences::flush()
{
    const auto saved = engine::catchFailure([this] { m_file.save(); });
    saved ? m_saveSoon.stop() : m_saveSoon.start(2000);
    const QString problem = saved ? QString() : saved.error().message;
    if (std::exchange(m_saveProblem, problem) != problem)
        emit saveProblemChanged();
    return saved.has_value();
}

bool Preferences::isDone(const QString& lesson, const QString& part) const
{
    return value("progress/" + lesson + u'/' + part).toBool();
}

void Preferences::markDone(const QString& lesson, const QString& part)
{
    if (!isDone(lesson, part))
        set("progress/" + lesson + u'/' + part, true);
}

int Preferences::pageOf(const QString& lesson) const
{
    return value("page/" + lesson).toInt();
}

void Preferences::setPage(const QString& lesson, int page)
{
    set("page/" + lesson, page);
}

QString Preferences::lessonLanguage() const
{
    const bool wasJava = value("lessonsInJava").toBool(); // As release 0.2.0 stored it.
    return value("lessonLanguage", wasJava ? "java" : "").toString();
}

void Preferences::setLessonLanguage(const QString& id)
{
    set("lessonLanguage", id);
}

bool Preferences::isTrusted(const QString& subject) const
{
    return value("agreed/" + subject).toBool();
}

void Preferences::trust(const QString& subject)
{
    set("agreed/" + subject, true);
}

} // namespace ui
