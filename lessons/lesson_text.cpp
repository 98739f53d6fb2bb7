#include "lessons/lesson_text.h"

#include "engine/stages/input/text_file.h"
#include "engine/system/text.h"

#include "engine/languages/registry.h"
#include <QRegularExpression>

namespace lessons {
namespace {

QString anyLanguageId()
{
    QStringList ids;
    for (const engine::Language* language : engine::languages())
        ids << language->traits().id << "not-" + language->traits().id;
    return ids.join(u'|');
}

/// Keeps what stands between <java> and </java> only if the language is that one, and so on.
/// With <not-java>, it is kept for every other.
QString keptFor(const QString& languageId, QString text)
{
    static const QRegularExpression marked(engine::fill("<(%1)>(.*?)</\\1>", anyLanguageId()),
                                           QRegularExpression::DotMatchesEverythingOption);
    for (auto match = marked.match(text); match.hasMatch();
         match = marked.match(text, match.capturedStart())) {
        const QString mark = match.captured(1);
        const bool isKept
            = mark.startsWith("not-") ? mark != "not-" + languageId : mark == languageId;
        text.replace(match.capturedStart(), match.capturedLength(),
                     isKept ? match.captured(2) : QString());
    }
    return text;
}

void checkLanguageMarks(const QString& path, const Passage& passage)
{
    static const QRegularExpression mark(engine::fill("</?(%1)>", anyLanguageId()));
    for (const engine::Language* language : engine::languages()) {
        if (const auto left = mark.match(keptFor(language->traits().id, passage.markdown));
            left.hasMatch())
            mistakeAt(path, passage.line,
                      engine::fill(Tr::tr("Each <%1> needs its </%1> under the same heading."),
                                   left.captured(1)));
    }
}

} // namespace

std::vector<Passage> Section::partsNamed(const QString& name) const
{
    std::vector<Passage> found;
    for (auto [part, end] = parts.equal_range(name); part != end; ++part)
        found.push_back(part->second);
    return found;
}

QString Section::part(const QString& name) const
{
    const auto found = parts.find(name);
    return found == parts.end() ? QString() : found->second.markdown.trimmed();
}

Section Section::writtenFor(const QString& languageId) const
{
    Section result{keptFor(languageId, heading), {keptFor(languageId, body.markdown), body.line}};
    for (const auto& [name, part] : parts) {
        const QString text = keptFor(languageId, part.markdown);
        if (name == languageId)
            result.body.markdown += "\n\n" + text;
        else if (engine::languageNamed(name) == nullptr && !text.trimmed().isEmpty())
            result.parts.emplace(name, Passage{text, part.line});
    }
    return result;
}

void mistakeAt(const QString& path, int line, const QString& message)
{
    engine::refuse(engine::fill("%1:%2: %3", path, line, message));
}

LessonText LessonText::read(const QString& path)
{
    const engine::Result<QString> content = engine::readTextFile(path);
    if (!content)
        throw engine::FailureError(content.error());
    static const QRegularExpression sectionLine(R"(^## ([a-z0-9-]+)[:：]\s*(\S.*)$)");
    LessonText text{.path = path};
    Section* section = nullptr;
    QString* body = &text.summary;
    bool inCode = false;
    for (int number = 0; const QString& line : content->split(u'\n')) {
        ++number;
        inCode = inCode != line.startsWith("```");
        if (!inCode && line.startsWith("## ")) {
            const auto match = sectionLine.match(line.trimmed());
            if (!match.hasMatch() || text.sections.contains(match.captured(1)))
                mistakeAt(
                    path, number,
                    Tr::tr("A section starts with \"## id: Heading\", and each id is used once."));
            section = &text.sections[match.captured(1)];
            *section = {.heading = match.captured(2), .body = {.line = number + 1}};
            body = &section->body.markdown;
        } else if (!inCode && line.startsWith("### ") && section != nullptr) {
            body = &section->parts.emplace(line.mid(4).trimmed(), Passage{.line = number + 1})
                        ->second.markdown;
        } else if (line.startsWith("# ") && text.title.isEmpty()) {
            text.title = line.mid(2).trimmed();
        } else {
            *body += line + u'\n';
        }
    }
    if (text.title.isEmpty())
        mistakeAt(path, 1, Tr::tr("The file needs a title: \"# Title\"."));
    for (const auto& [id, each] : text.sections) {
        checkLanguageMarks(path, {each.heading, each.body.line - 1});
        checkLanguageMarks(path, each.body);
        for (const auto& [name, part] : each.parts)
            checkLanguageMarks(path, part);
    }
    text.summary = text.summary.simplified();
    return text;
}

} // namespace lessons
