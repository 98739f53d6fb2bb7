#include "engine/languages/registry.h"

#include "engine/languages/java/java_language.h"
#include "engine/languages/javascript/js_language.h"
#include "engine/languages/python/python_language.h"

namespace engine {
namespace {

const Language* findLanguage(const auto& matches)
{
    const auto found = std::ranges::find_if(languages(), matches);
    return found == languages().end() ? nullptr : *found;
}

} // namespace

const std::vector<const Language*>& languages()
{
    static const JsLanguage javaScript;
    static const JavaLanguage java;
    static const PythonLanguage python;
    static const std::vector<const Language*> all{&javaScript, &java, &python};
    return all;
}

const Language& defaultLanguage()
{
    return *languages().front();
}

const Language& streamingLanguage()
{
    return *findLanguage([](const Language* each) { return each->traits().isStreaming; });
}

const Language* languageNamed(const QString& id)
{
    return findLanguage([&](const Language* each) { return each->traits().id == id; });
}

const Language* languageRecognising(const QString& path)
{
    return findLanguage([&](const Language* each) { return each->recognises(path); });
}

const Language& languageOf(const Program& program)
{
    const Language* named = languageNamed(program.language);
    return named == nullptr ? defaultLanguage() : *named;
}

QStringList settingsOfLanguages()
{
    QStringList names;
    for (const Language* each : languages())
        names << each->traits().mainSetting << each->traits().argumentsSetting
              << each->traits().otherSettings;
    return names;
}

} // namespace engine
