#include "ui/editor/encoding_dialog.h"

#include "engine/stages/input/text_file.h"
#include "ui/scene/drawing/words.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ui {

EncodingDialog::EncodingDialog(const QString& fileName, const QByteArray& head, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Choose an encoding"));
    QLabel* question = newLabel(fill(
        tr("%1 is not UTF-8. Choose the encoding in which it reads correctly."), quoted(fileName)));
    question->setWordWrap(true);
    auto* choice = new QComboBox;
    choice->setObjectName("encoding");
    choice->setAccessibleName(tr("Encoding"));
    choice->addItems({"GB18030", "Big5", "windows-1252", "windows-1250", "windows-1251",
                      "Shift_JIS", "EUC-KR", "UTF-16LE", "UTF-16BE"});
    choice->setItemText(0, "GB18030 (GBK, GB2312)");
    auto* preview = new QPlainTextEdit;
    preview->setObjectName("preview");
    preview->setReadOnly(true);
    QLabel* verdict = newLabel({}, "warning");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setLayout(
        newLayout<QVBoxLayout>({question, choice, preview, verdict, buttons}, 8, {14, 14, 14, 14}));
    resize(520, 380);

    const auto showPreview = [=, this] {
        m_encoding = choice->currentText().section(u' ', 0, 0);
        const bool sound = engine::readsAs(head, m_encoding, false);
        preview->setPlainText(engine::decodeStart(head.left(8000), m_encoding).left(4000));
        verdict->setText(sound ? QString() : tr("Some bytes are not valid in this encoding."));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(sound);
    };
    connect(choice, &QComboBox::currentIndexChanged, this, showPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

engine::EncodingQuestion EncodingDialog::question(QWidget* parent)
{
    return [parent](const QString& name, const QByteArray& head) {
        EncodingDialog dialog(name, head, parent);
        return dialog.exec() == Accepted ? std::optional(dialog.m_encoding) : std::nullopt;
    };
}

} // namespace ui
