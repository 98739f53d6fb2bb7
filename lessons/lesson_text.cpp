#include "lessons/lesson_text.h"

#include "engine/stages/input/text_file.h"
#include "engine/system/text.h"

#include <QRegularExpression>

namespace lessons {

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
    text.summary = text.summary.simplified();
    return text;
}

} // namespace lessons
