#pragma once

#include <QDialog>

namespace ui {

/// Asks which encoding a file is in, showing its first lines in the one that is picked.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    EncodingDialog(const QString& fileName, const QByteArray& head, QWidget* parent);

    [[nodiscard]] const QString& encoding() const { return m_encoding; }

private:
    QString m_encoding;
};

} // namespace ui
