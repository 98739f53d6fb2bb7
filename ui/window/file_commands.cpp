#include "ui/window/file_commands.h"

#include "engine/documents/work_file.h"
#include "engine/languages/registry.h"
#include "engine/system/files.h"
#include "engine/system/text.h"
#include "ui/scene/handout/counter_table.h"
#include "ui/scene/handout/slides.h"
#include "ui/widgets/parts.h"
#include "ui/window/workspace.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace ui {

void FileCommands::openFile() const
{
    QStringList patterns;
    for (const engine::Language* language : engine::languages())
        patterns += language->traits().filePatterns;
    m_state.openAll(QFileDialog::getOpenFileNames(
        &m_workspace, tr("Open"), {},
        engine::fill("%1 (%2 *%3)", tr("Jobs and work files"), patterns.join(u' '),
                     QString(engine::workSuffix))));
}

void FileCommands::openFolder() const
{
    if (const QString folder
        = QFileDialog::getExistingDirectory(&m_workspace, tr("Choose a folder"));
        !folder.isEmpty())
        m_state.open(folder);
}

QString FileCommands::askWhereToSave(const QString& title,
                                     const QList<std::pair<QString, QString>>& kinds) const
{
    QStringList filters;
    QStringList suffixes;
    for (const auto& [name, suffix] : kinds) {
        filters << engine::fill("%1 (*.%2)", name, suffix);
        suffixes << suffix;
    }
    QFileDialog dialog(&m_workspace, title, {}, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    dialog.selectFile(m_state.course().fileName() + u'.' + suffixes.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter), suffixes.front()));
    });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        if (suffixes.contains(QFileInfo(path).suffix().toLower()))
            return path;
        // Only the dialog asks before a file is replaced, so it has to see the whole name.
        path += u'.' + dialog.defaultSuffix();
        if (!QFile::exists(path))
            return path;
        dialog.selectFile(path);
    }
    return {};
}

void FileCommands::saveWork() const
{
    const QString path = askWhereToSave(tr("Save as a work file"),
                                        {{tr("Work files"), QString(engine::workSuffix).mid(1)}});
    if (!path.isEmpty())
        showSaved(&m_workspace, path, m_state.document().saveAs(path));
}

void FileCommands::saveHandout(const QString& title,
                               const QList<std::pair<QString, QString>>& kinds,
                               const std::function<QByteArray(const QString&)>& content) const
{
    const QString path = askWhereToSave(title, kinds);
    if (path.isEmpty() || m_state.player().timeline() == nullptr)
        return;
    showSaved(&m_workspace, path, engine::catchFailure([&] {
        engine::replaceFile(path, content(QFileInfo(path).suffix().toLower()));
    }));
}

Picture FileCommands::currentPicture() const
{
    Picture picture = m_workspace.pictureOfComparison().value_or(
        slidesOf(*m_state.player().timeline(), {m_state.player().view()}, m_state.course().title(),
                 m_theme));
    picture.pixelRatio = 2;
    return picture;
}

void FileCommands::copyPicture() const
{
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(currentPicture()).release());
    showBriefly(&m_workspace, tr("The picture has been copied."));
}

void FileCommands::savePicture() const
{
    saveHandout(tr("Save the picture"), {{"PNG", "png"}, {"SVG", "svg"}, {"PDF", "pdf"}},
                [this](const QString& suffix) { return encodePicture(currentPicture(), suffix); });
}

void FileCommands::saveStoryboard() const
{
    saveHandout(tr("Save the storyboard"), {{"PDF", "pdf"}}, [this](const QString& suffix) {
        const engine::Timeline& timeline = *m_state.player().timeline();
        return encodePicture(slidesOf(timeline, storyboardOf(timeline, m_state.player().view()),
                                      m_state.course().title(), m_theme),
                             suffix);
    });
}

void FileCommands::saveCounters() const
{
    saveHandout(tr("Save the counters"), {{"CSV", "csv"}},
                [this](const QString&) { return countersCsv(*m_state.player().timeline()); });
}

} // namespace ui
