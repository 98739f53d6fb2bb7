#include "engine/system/locale.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace engine {

QStringList locales()
{
    return {"en", "zh_CN"};
}

QString systemLocale()
{
    return QLocale::system().uiLanguages().value(0).startsWith("zh") ? "zh_CN" : "en";
}

QString currentLocale()
{
    const auto* translator = QCoreApplication::instance()->findChild<QTranslator*>();
    return translator == nullptr ? locales().front() : translator->objectName();
}

void useLocale(const QString& language)
{
    if (language == currentLocale())
        return;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    if (language == locales().front())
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
