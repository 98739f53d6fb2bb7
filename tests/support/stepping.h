#pragma once

#include "tests/support/window_rig.h"
#include "ui/editor/code_editor.h"

#include <QTreeWidget>

// What the window shows while the user steps through a job's code.

inline void settleSteps(WindowRig& rig)
{
    rig.settle();
    if (!QTest::qWaitFor([&] { return !rig.document().stepper().isBusy(); }, 120'000))
        qFatal("The recording did not end");
}

inline QString steppedLine(WindowRig& rig)
{
    const auto* editor = rig.find<ui::CodeEditor>("code");
    return editor->isVisible() && editor->running().isStep
        ? editor->text(editor->running().writeLine - 1).trimmed()
        : QString();
}

inline QString variable(WindowRig& rig, const QString& name)
{
    const auto* list = rig.find<QTreeWidget>("variables");
    const QList<QTreeWidgetItem*> found = list->findItems(name, Qt::MatchExactly);
    return found.isEmpty() || !list->isVisible() ? QString() : found.front()->text(2);
}
