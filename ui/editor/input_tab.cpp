#include "ui/editor/input_tab.h"

#include "engine/documents/imported_files.h"
#include "engine/stages/compression/compressed_files.h"
#include "engine/stages/input/text_file.h"
#include "ui/editor/encoding_dialog.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/text_editor.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include "ui/editor/silent_lines.h"
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>

namespace ui {

namespace {

using namespace engine;

/// Tells apart the chosen file from others of its name, which a folder's inner folders can have.
int namesakesBefore(const QComboBox& files)
{
    int count = 0;
    for (int index = 0; index < files.currentIndex(); ++index)
        count += files.itemText(index) == files.currentText() ? 1 : 0;
    return count;
}

} // namespace

InputTab::InputTab(Document& document, const Theme& theme, EditorMemory& memory)
    : m_document(document)
    , m_session(document.session())
    , m_files(new QComboBox)
    , m_undo(newButton("undoFiles", tr("Undo"), "quiet"))
    , m_editor(new TextEditor(theme, memory))
    , m_note(newLabel({}, "small"))
    , m_silent(new SilentLines(document, *m_editor, theme))
{
    m_files->setObjectName("inputFiles");
    m_files->setAccessibleName(tr("Input file"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_editor->setObjectName("input");
    m_editor->setAccessibleName(tr("The input's text"));
    m_editor->setWrapMode(QsciScintilla::WrapNone);
    m_editor->setScrollWidthTracking(true);
    m_note->setWordWrap(true);
    QToolButton* menu = newMenuButton("inputMenu", [this](QMenu& entries) { fillMenu(entries); });
    menu->setText(tr("Files") + " ▾");
    setLayout(newLayout<QVBoxLayout>({newRow({m_files, m_undo, menu}, 6, {4, 4, 4, 0}), m_note,
                                      m_silent, m_editor, new FindBar(*m_editor, *this)},
                                     4));
    m_note->setContentsMargins(6, 0, 6, 0);

    setPlainToolTip(m_undo, tr("Undo the last change of files"));

    connect(m_files, &QComboBox::activated, this, &InputTab::showContent);
    connect(m_undo, &QToolButton::clicked, this,
            [this] { m_document.stepFiles(FileHistory::Undo); });
    connect(&m_session, &Session::jobChanged, this, &InputTab::showFiles);
    connect(&m_session, &Session::opened, m_files, &QComboBox::clear);
    // The run says which encoding the job's code has set.
    for (const auto signal : {&Session::changedOnDisk, &Session::runShown}) {
        connect(&m_session, signal, this, [this] {
            if (m_locked && !m_locked->isText()) {
                showStartOf(Source(*m_locked));
                markSilentLines();
            }
        });
    }
    connect(m_editor, &TextEditor::typed, this, [this] {
        m_session.edit(withContent(m_editor->content()), Session::Rerun::AfterPause);
    });
    connect(m_editor, &TextEditor::pastedTooMuch, this,
            [this](const QByteArray& content) { m_document.changeFiles(withContent(content)); });
    connect(m_editor, &TextEditor::historyEnded, this, [this](bool isUndo) {
        m_document.stepFiles(isUndo ? FileHistory::Undo : FileHistory::Redo);
    });
    showFiles();
}

Job InputTab::withContent(const QByteArray& content) const
{
    Job job = m_session.job();
    if (Source* source = chosen(job); source != nullptr && source->isText())
        source->content = content;
    return job;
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
    m_undo->setVisible(m_document.canStepFiles(FileHistory::Undo));
    showContent();
}

void InputTab::showContent()
{
    Job job = m_session.job();
    const Source* source = chosen(job);
    if (source != nullptr && *source == m_locked)
        return;
    QString note;
    if (source == nullptr)
        note = tr("The job has no input. Drop files here, or choose them under Files.");
    else if (!source->recipe.isEmpty())
        note = fill(tr("Generated data: %1."), source->recipe);
    else if (!source->isText() && codecOfFile(source->name) != Codec::None)
        note = tr("This file is compressed, so it is only read. Its start is shown unpacked.");
    else if (!source->isText())
        note = tr("This file is only read, and only its start is shown.");
    else if (!TextEditor::canEdit(source->content))
        note
            = tr("This file has a line that is too long to edit here, so only its start is shown.");
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());

    m_locked.reset();
    m_editor->setScrollWidth(1); // It grows with the widest line, and never shrinks by itself.
    if (note.isEmpty())
        m_editor->load(fill("%1/%2/%3", m_document.draft().stored(), m_files->currentText(),
                            namesakesBefore(*m_files)),
                       source->content);
    else
        showStartOf(source == nullptr ? Source() : *source);
    markSilentLines();
}

void InputTab::markSilentLines()
{
    const std::vector<Source>& inputs = m_session.job().inputs;
    const int index = m_files->currentIndex();
    m_silent->setFile(index >= 0 && index < std::ssize(inputs) ? inputs[index].name : QString(),
                      namesakesBefore(*m_files));
}

void InputTab::showStartOf(const Source& source)
{
    constexpr qint64 shownBytes = 32 * kilobyte;
    const QByteArray head = source.isOnDisk()
        ? catchFailure([&] {
              return unpackedStart({source.name, source.path}, shownBytes);
          }).value_or(QByteArray())
        : unpackedStart(source.isText() ? QString() : source.name, source.content, shownBytes);
    const RunPtr& run = m_session.shown();
    const bool followsJob = source.encoding.isEmpty() && !source.isText() && run != nullptr;
    const int line = m_locked ? m_editor->firstVisibleLine() : 0;
    m_editor->loadLocked(decodeStart(head,
                                     followsJob ? run->outcome.trace.jobs.front().settings.encoding
                                                : (source.isText() ? QString() : source.encoding))
                             .toUtf8());
    m_editor->setFirstVisibleLine(line);
    m_locked = source.name.isEmpty() ? std::nullopt : std::optional(source);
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
    for (const auto& [text, direction] :
         {std::pair(tr("Undo the last change of files"), FileHistory::Undo),
          std::pair(tr("Redo that change"), FileHistory::Redo)}) {
        menu.addAction(text, this,
                       [this, direction = direction] { m_document.stepFiles(direction); })
            ->setEnabled(m_document.canStepFiles(direction));
    }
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

void InputTab::import(const QStringList& paths, Use use)
{
    const Result<std::vector<Source>> files = importFiles(paths, EncodingDialog::question(this));
    if (!files)
        return showMessage(this, files.error().describe());
    if (files->empty())
        return;
    Job job = m_session.job();
    std::vector<Source>& list = use == Use::AddCacheFile ? job.cacheFiles : job.inputs;
    std::erase_if(list, [&](const Source& old) {
        return use == Use::ReplaceInput
            || (use == Use::AddCacheFile
                && std::ranges::count(*files, old.name, &Source::name) > 0);
    });
    list.insert(list.end(), files->begin(), files->end());
    m_document.changeFiles(job);
    m_editor->setFocus(); // So that Undo is one key away.
}

void InputTab::addEmptyFile()
{
    Job job = m_session.job();
    job.inputs.push_back({.name = fill("input-%1.txt", job.inputs.size() + 1)});
    m_document.changeFiles(job);
    m_files->setCurrentIndex(static_cast<int>(job.inputs.size()) - 1);
    showContent();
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
    m_document.changeFiles(job);
}

} // namespace ui
