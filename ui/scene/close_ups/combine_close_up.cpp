#include "ui/scene/close_ups/close_ups.h"

namespace ui {
namespace {

using namespace engine;

/// All groups whose output goes to one run, laid end to end.
struct CombinedRun {
    std::vector<RecordRef> inputs;
    std::vector<RecordRef> outputs; ///< Up to and including the current group's.
    int firstInput = 0;             ///< Of the current group; likewise `firstOutput`.
    int firstOutput = 0;

    CombinedRun(const TaskTrace& task, int current)
    {
        const int run = task.groups[current].run;
        int index = current;
        while (index > 0 && task.groups[index - 1].run == run)
            --index;
        for (; index < std::ssize(task.groups) && task.groups[index].run == run; ++index) {
            const TracedGroup& group = task.groups[index];
            if (index == current) {
                firstInput = static_cast<int>(inputs.size());
                firstOutput = static_cast<int>(outputs.size());
            }
            inputs.insert(inputs.end(), group.inputs.begin(), group.inputs.end());
            if (index <= current)
                outputs.insert(outputs.end(), group.outputs.begin(), group.outputs.end());
        }
    }
};

void drawSavings(SceneBuilder& builder, const TaskState& state, const TracedGroup& group,
                 QRectF area)
{
    const auto line = [&](const QString& text, Font font, Ink ink) {
        builder.centredLabel(cutTop(area, SceneBuilder::lineHeight), text, font, ink);
    };
    line(fill("%1 → %2", recordsText(group.inputCount), countText(group.outputCount)), Font::Strong,
         Tone::Text);
    line(fill("%1 → %2", sizeText(group.inputBytes), sizeText(group.outputBytes)), Font::Small,
         Tone::Muted);
    if (group.inputBytes > group.outputBytes)
        line(fill(Tr::tr("%1 saved"), sizeText(group.inputBytes - group.outputBytes)),
             Font::SmallStrong, Tone::Good);
    area = cutBottom(area, 2 * SceneBuilder::lineHeight);
    line(Tr::tr("In this task so far"), Font::SmallStrong, Tone::Muted);
    line(fill(Tr::tr("%1 in, %2 out"), countText(state.counter(Counter::CombineInputRecords)),
              countText(state.counter(Counter::CombineOutputRecords))),
         Font::Small, Tone::Muted);
}

} // namespace

QString drawCombine(SceneBuilder& builder, const TaskState& state, QRectF area)
{
    const Event* event = state.latest({EventKind::Combine});
    if (event == nullptr) {
        const bool hasCombiner = state.job.combines();
        builder.notice(
            area,
            hasCombiner
                ? Tr::tr("The combiner runs after a spill is sorted, and it has not run yet.")
                : Tr::tr("This job has no combiner, so records go to the spill file as they are."));
        return Tr::tr("combiner");
    }
    const TracedGroup& group = state.task().groups[event->item];
    const TracedRun& run = state.task().runs[group.run];
    const CombinedRun all(state.task(), event->item);
    const qreal width = std::min(250.0, area.width() * 0.28);
    QRectF left = cutLeft(area, width);
    QRectF right = cutRight(area, width);
    builder.heading(left, fill(Tr::tr("Partition %1, sorted"), partitionText(run.partition)));
    builder.heading(right, fill(Tr::tr("To %1"), runName(run)));
    const int endInput = all.firstInput + static_cast<int>(group.inputs.size());
    const Rows inputs
        = builder.recordRows(left, std::ssize(all.inputs),
                             std::min(all.firstInput + 2, (all.firstInput + endInput) / 2));
    const Rows outputs
        = builder.recordRows(right, std::ssize(all.outputs), std::ssize(all.outputs));

    const QRectF call = centred({area.center().x(), area.top() + area.height() * 0.3},
                                std::min(170.0, area.width() * 0.55), 36);
    for (int index = inputs.visible.first; index < inputs.visible.end(); ++index) {
        const bool fusing = index >= all.firstInput && index < endInput;
        if (fusing)
            builder.line(Shape::Link, rightOf(inputs.rect(index)), leftOf(call),
                         {Tone::PartitionMid, run.partition}, 2);
        builder.chip(inputs.rect(index), all.inputs[index], Place::Main, fusing,
                     index < all.firstInput);
    }
    for (int index = outputs.visible.first; index < outputs.visible.end(); ++index) {
        const bool isNew = index >= all.firstOutput;
        if (isNew)
            builder.line(Shape::Link, rightOf(call), leftOf(outputs.rect(index)),
                         {Tone::PartitionMid, run.partition}, 2);
        Item& chip = builder.chip(outputs.rect(index), all.outputs[index], Place::Main, isNew);
        if (isNew)
            chip.origin = inputs.rect(all.firstInput).united(inputs.rect(endInput - 1));
    }
    builder.box(call, Tone::AccentSoft, Tone::Accent);
    builder.centredLabel(call.adjusted(4, 0, -4, 0), callName(state.job.spec, Role::Combiner),
                         Font::MonoStrong, Tone::Accent);
    drawSavings(builder, state, group,
                {call.left() - 14, call.bottom() + 8, call.width() + 28,
                 area.bottom() - call.bottom() - 8});
    return Tr::tr("records of one key fuse");
}

} // namespace ui
