#include "engine/support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace engine {

QStringList languages()
{
    return {"en", "zh_CN"};
}

QString systemLanguage()
{
    return QLocale::system().uiLanguages().value(0).startsWith("zh") ? "zh_CN" : "en";
}

QString currentLanguage()
{
    const auto* translator = QCoreApplication::instance()->findChild<QTranslator*>();
    return translator == nullptr ? languages().front() : translator->objectName();
}

void useLanguage(const QString& language)
{
    if (language == currentLanguage())
        return;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    if (language == languages().front())
        return;
    for (const QString& catalogue :
         {QString(":/translations/shufflescope_"),
          QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        translator->setObjectName(language);
        if (translator->load(catalogue + language))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace engine
