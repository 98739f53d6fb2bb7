#include "ui/editor/input_tab.h"

#include "engine/documents/imported_files.h"
#include "ui/editor/encoding_dialog.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/text_editor.h"
#include "ui/scene/drawing/words.h"
#include "ui/state/job_changes.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QStringDecoder>

namespace ui {

using namespace engine;

InputTab::InputTab(Session& session, const Theme& theme)
    : m_session(session)
    , m_files(new QComboBox)
    , m_editor(new TextEditor(theme))
    , m_note(newLabel({}, "small"))
{
    m_files->setObjectName("inputFiles");
    m_files->setAccessibleName(tr("Input file"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_editor->setObjectName("input");
    m_editor->setAccessibleName(tr("The input's text"));
    m_editor->setWrapMode(QsciScintilla::WrapNone);
    m_editor->setScrollWidth(1);
    m_editor->setScrollWidthTracking(true);
    m_note->setWordWrap(true);
    QToolButton* menu = newMenuButton("inputMenu", [this](QMenu& entries) { fillMenu(entries); });
    menu->setText(tr("Files") + " ▾");
    setLayout(newLayout<QVBoxLayout>(
        {newRow({m_files, menu}, 6, {4, 4, 4, 0}), m_note, m_editor, new FindBar(*m_editor, *this)},
        4));
    m_note->setContentsMargins(6, 0, 6, 0);

    connect(m_files, &QComboBox::activated, this, [this] { showContent(true); });
    connect(&session, &Session::jobChanged, this, &InputTab::showFiles);
    connect(&session, &Session::opened, this, [this] {
        m_files->clear();
        m_earlierFiles.reset();
    });
    connect(m_editor, &TextEditor::typed, this, [this] {
        Job job = m_session.job();
        if (Source* source = chosen(job); source != nullptr && source->isText())
            source->content = m_editor->content();
        m_session.edit(job, Session::Rerun::AfterPause);
    });
    showFiles();
}

Source* InputTab::chosen(Job& job) const
{
    const qsizetype index = m_files->currentIndex();
    if (index < 0 || index >= std::ssize(job.inputs) + std::ssize(job.cacheFiles))
        return nullptr;
    return index < std::ssize(job.inputs) ? &job.inputs[index]
                                          : &job.cacheFiles[index - job.inputs.size()];
}

void InputTab::showFiles()
{
    QStringList names;
    for (const Source& source : m_session.job().inputs)
        names << oneLine(source.name);
    for (const Source& source : m_session.job().cacheFiles)
        names << fill(tr("%1 (cache file)"), oneLine(source.name));
    bool same = names.size() == m_files->count();
    for (int index = 0; same && index < names.size(); ++index)
        same = names[index] == m_files->itemText(index);
    if (!same) {
        m_files->clear();
        m_files->addItems(names);
    }
    showContent(!same);
}

void InputTab::showContent(bool isOtherFile)
{
    Job job = m_session.job();
    const Source* source = chosen(job);
    QByteArray content = source == nullptr ? QByteArray() : source->content;
    QString note;
    if (source == nullptr) {
        note = tr("The job has no input. Drop files here, or choose them under Files.");
    } else if (!source->recipe.isEmpty()) {
        note = fill(tr("Generated data: %1."), source->recipe);
    } else if (!source->isText()) {
        note = tr("This file is only read, and only its start is shown.");
        constexpr qint64 shownBytes = 32 * kilobyte;
        if (QFile file(source->path); source->isOnDisk() && file.open(QIODevice::ReadOnly))
            content = file.read(shownBytes);
        const QString encoding = m_session.shown()
            ? m_session.shown()->outcome.trace.jobs.front().settings.encoding
            : QString();
        const auto marked = QStringConverter::encodingForData(content);
        QStringDecoder decoder = marked || encoding.isEmpty()
            ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
            : QStringDecoder(qPrintable(encoding));
        content = QString(decoder.decode(content.left(shownBytes))).toUtf8();
    }
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    m_editor->setReadOnly(!note.isEmpty());
    if (isOtherFile)
        m_editor->load(content);
    else
        m_editor->change(content);
}

void InputTab::fillMenu(QMenu& menu)
{
    menu.addAction(tr("Use other files…"), this, [this] { chooseFiles(Use::ReplaceInput); });
    menu.addAction(tr("Use a folder…"), this, &InputTab::chooseFolder);
    menu.addSeparator();
    menu.addAction(tr("Add files…"), this, [this] { chooseFiles(Use::AddInput); });
    menu.addAction(tr("Add an empty file"), this, &InputTab::addEmptyFile);
    menu.addAction(tr("Add cache files…"), this, [this] { chooseFiles(Use::AddCacheFile); });
    menu.addSeparator();
    menu.addAction(tr("Leave this file out"), this, &InputTab::removeChosen)
        ->setEnabled(m_files->count() > 0);
    menu.addAction(tr("Undo the last change of files"), this,
                   [this] {
                       Job job = m_session.job();
                       std::swap(job.inputs, m_earlierFiles->inputs);
                       std::swap(job.cacheFiles, m_earlierFiles->cacheFiles);
                       m_session.edit(job, Session::Rerun::Now);
                   })
        ->setEnabled(m_earlierFiles.has_value());
}

void InputTab::chooseFiles(Use use)
{
    if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Choose files"));
        !paths.isEmpty())
        import(paths, use);
}

void InputTab::chooseFolder()
{
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Choose a folder"));
        !path.isEmpty())
        import({path}, Use::ReplaceInput);
}

void InputTab::changeFiles(const Job& job)
{
    m_earlierFiles = m_session.job();
    m_session.edit(job, Session::Rerun::Now);
}

void InputTab::import(const QStringList& paths, Use use)
{
    const Result<ImportedFiles> files = importFiles(paths, EncodingDialog::question(this));
    if (!files)
        return showMessage(this, files.error().describe());
    if (files->sources.empty())
        return;
    Job job = m_session.job();
    std::vector<Source>& list = use == Use::AddCacheFile ? job.cacheFiles : job.inputs;
    std::erase_if(list, [&](const Source& old) {
        return use == Use::ReplaceInput
            || (use == Use::AddCacheFile
                && std::ranges::count(files->sources, old.name, &Source::name) > 0);
    });
    list.insert(list.end(), files->sources.begin(), files->sources.end());
    // An encoding that was set for earlier files would garble these.
    if (!files->encoding.isEmpty()
        || (use == Use::ReplaceInput
            && (job.code.contains(setting::encoding) || job.overrides.contains(setting::encoding))))
        job = withSetting(job, 0, setting::encoding,
                          files->encoding.isEmpty() ? "UTF-8" : files->encoding);
    changeFiles(job);
}

void InputTab::addEmptyFile()
{
    Job job = m_session.job();
    job.inputs.push_back({.name = fill("input-%1.txt", job.inputs.size() + 1)});
    changeFiles(job);
    m_files->setCurrentIndex(static_cast<int>(job.inputs.size()) - 1);
    showContent(true);
    m_editor->setFocus();
}

void InputTab::removeChosen()
{
    Job job = m_session.job();
    const qsizetype index = m_files->currentIndex();
    if (index < std::ssize(job.inputs))
        job.inputs.erase(job.inputs.begin() + index);
    else
        job.cacheFiles.erase(job.cacheFiles.begin() + index - std::ssize(job.inputs));
    changeFiles(job);
}

} // namespace ui
