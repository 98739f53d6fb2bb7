#pragma once

#include "engine/stages/input/input_files.h"

#include <QDialog>

namespace ui {

/// Asks which encoding a file is in, showing its first lines in the one that is picked.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    EncodingDialog(const QString& fileName, const QByteArray& head, QWidget* parent);

    /// Asks with such a dialog.
    [[nodiscard]] static engine::EncodingQuestion question(QWidget* parent);

private:
    QString m_encoding;
};

} // namespace ui
