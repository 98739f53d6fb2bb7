#include "app/commands.h"
#include "app/console.h"
#include "engine/system/text.h"
#include "ui/course/lesson_panel.h"
#include "ui/scene/handout/counter_table.h"
#include "ui/scene/handout/slides.h"
#include "ui/window/main_window.h"

#include <QEventLoop>
#include <QPainter>
#include <QRegularExpression>

namespace app {
namespace {

std::optional<QSize> sizeFrom(const QString& text)
{
    const auto match = QRegularExpression(R"(^(\d{1,4})x(\d{1,4})$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size.width() >= 320 && size.height() >= 200 && size.width() <= 8192
            && size.height() <= 8192
        ? std::optional(size)
        : std::nullopt;
}

void waitForRun(ui::Session& session)
{
    QEventLoop loop;
    QObject::connect(&session, &ui::Session::statusChanged, &loop, &QEventLoop::quit);
    while (session.isBusy() || session.isDiagnosing())
        loop.exec();
}

/// Returns whether `at` named a phase, a moment or a step that the run has.
bool moveTo(ui::Player& player, const QString& at)
{
    const engine::Timeline& timeline = *player.timeline();
    bool isStep = false;
    std::optional<engine::Playhead> position = engine::Playhead{at.toInt(&isStep)};
    if (const auto phase = engine::phaseNamed(at)) {
        // The close-up of a phase that the job lacks says why it does.
        position = engine::tellingMoment(timeline, *phase);
        if (!position)
            player.pin(phase);
        position = position.value_or(engine::Playhead{timeline.lastStep()});
    } else if (!isStep) {
        const auto moment = engine::MomentName::parse(at);
        position = moment ? moment->findIn(timeline) : std::nullopt;
    }
    if (!position || position->step < 0 || position->step > timeline.lastStep())
        return false;
    player.seek(*position);
    return true;
}

/// A window that cannot be as small as `size` is laid out larger and scaled down.
ui::Picture pictureOf(QWidget& window, QSize size)
{
    const QSize least = window.minimumSizeHint().expandedTo({1024, 640});
    const qreal zoom
        = std::min({1.0, 1.0 * size.width() / least.width(), 1.0 * size.height() / least.height()});
    window.resize(size / zoom);
    for (int round = 0; round < 4;
         ++round) // Text heights and the layouts around them settle in turns.
        QCoreApplication::processEvents();
    return {size, [&window, zoom](QPainter& painter, int /*page*/) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.scale(zoom, zoom);
                window.render(&painter);
            }};
}

QByteArray handoutOf(const QCommandLineParser& parser, ui::WindowState& state,
                     ui::MainWindow& window, QSize size, const QString& suffix)
{
    const engine::Timeline& timeline = *state.player().timeline();
    if (suffix == "csv")
        return ui::countersCsv(timeline);
    if (!parser.isSet("stage") && !parser.isSet("storyboard"))
        return ui::encodePicture(pictureOf(window, size), suffix);
    const auto views = parser.isSet("storyboard")
        ? ui::storyboardOf(timeline, state.player().view())
        : std::vector{state.player().view()};
    return ui::encodePicture(
        ui::slidesOf(timeline, views, state.course().title(), window.theme(), size), suffix);
}

void describeRender(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        Tr::tr("Draws the window at one moment of a lesson, or saves a handout."));
    parser.addPositionalArgument("render", Tr::tr("This command."));
    parser.addPositionalArgument("LESSON", Tr::tr("A lesson's id or folder, or a work file."));
    parser.addPositionalArgument(
        "FILE", Tr::tr("The picture to write: .png, .svg or .pdf; or .csv for the counters."));
    parser.addOptions(
        {{"at",
          engine::fill(Tr::tr("A step from 0, a moment such as \"map 0 spill 1\", or a phase: %1."),
                       engine::phaseNames().join(", ")),
          "WHEN"},
         {"page", Tr::tr("The lesson's page, from 1."), "N", "1"},
         {"view", Tr::tr("whole for the whole picture, or task for the inside of a task."), "VIEW",
          "task"},
         {"size", Tr::tr("The picture's size in pixels."), "WxH", "1600x900"},
         {"theme", Tr::tr("light or dark."), "THEME", "light"},
         {"stage", Tr::tr("Draws only the stage and its caption.")},
         {"storyboard", Tr::tr("Draws a page of a PDF for each key moment of the run.")},
         allowUnconfinedOption(),
         languageOption(),
         defineOption()});
    parser.addOptions(codeLanguageOptions());
}

/// Gives an exit status if it cannot be opened as asked.
std::optional<int> openForRender(const QCommandLineParser& parser, ui::WindowState& state,
                                 const engine::Properties& overrides)
{
    if (!state.open(parser.positionalArguments()[1]))
        return WrongCall;
    const int page = parser.value("page").toInt() - 1;
    if (state.course().lesson() && page != 0)
        state.course().turnTo(page);
    if (state.course().page() != page)
        return wrongCall(engine::fill(Tr::tr("The lesson has no page %1."), parser.value("page")));
    if (const lessons::LessonPtr lesson = state.course().lesson()) {
        if (const auto status = refuseMissingLanguage(parser, *lesson))
            return status;
        if (&chosenLanguage(parser, *lesson) != &state.course().language())
            state.course().chooseLanguage(chosenLanguage(parser, *lesson));
    }
    if (!state.session().isAllowed() && !parser.isSet(allowUnconfinedOption()))
        return wrongCall(cannotConfine());
    if (!state.session().isAllowed())
        state.document().agreeToRun();
    engine::Job job = state.session().job();
    job.overrides = engine::overlay(job.overrides, overrides);
    state.session().edit(job, ui::Session::Rerun::Now);
    return std::nullopt;
}

} // namespace

int renderCommand(const QStringList& arguments)
{
    using engine::fill;
    QCommandLineParser parser;
    describeRender(parser);
    if (const auto status = parse(parser, arguments))
        return *status;
    const QStringList words = parser.positionalArguments();
    const QString suffix = QFileInfo(words.value(2)).suffix().toLower();
    const auto size = sizeFrom(parser.value("size"));
    const auto overrides = definedProperties(parser);
    if (words.size() != 3 || !QStringList{"png", "svg", "pdf", "csv"}.contains(suffix))
        return wrongCall(Tr::tr(
            "render needs a lesson, and a file whose name ends in .png, .svg, .pdf or .csv."));
    if (parser.isSet("storyboard") && suffix != "pdf")
        return wrongCall(Tr::tr("A storyboard's name must end in .pdf."));
    if (!size)
        return wrongCall(Tr::tr("--size must be from 320x200 to 8192x8192."));
    if (!QStringList{"light", "dark"}.contains(parser.value("theme")))
        return wrongCall(fill(Tr::tr("%1 must be one of: %2."), "--theme", "light, dark"));
    if (!engine::viewNames().contains(parser.value("view")))
        return wrongCall(
            fill(Tr::tr("%1 must be one of: %2."), "--view", engine::viewNames().join(", ")));
    if (!overrides)
        return report(overrides.error());
    if (const auto status = refuseUnsafeTarget(words[2], {}))
        return *status;

    const auto nobodysData
        = engine::catchFailure([] { return std::make_unique<engine::ScratchFolder>(); });
    if (!nobodysData)
        return report(nobodysData.error());
    ui::WindowState state(QCoreApplication::applicationFilePath(), (*nobodysData)->path());
    state.preferences().set(ui::MainWindow::themePreference, parser.value("theme"));
    ui::MainWindow window(state);
    QObject::connect(&state, &ui::WindowState::problem, printError);
    if (const auto status = openForRender(parser, state, *overrides))
        return *status;
    window.resize(*size);
    window.show();
    waitForRun(state.session());
    if (state.player().timeline() == nullptr)
        return report(state.session().failure().value_or(engine::Failure{}));
    if (parser.isSet("at") && !moveTo(state.player(), parser.value("at"))) {
        return wrongCall(
            fill(Tr::tr("--at must be a phase, a moment of this run, or a step from 0 to %1."),
                 state.player().timeline()->lastStep()));
    }
    state.player().showView(
        static_cast<engine::View>(engine::viewNames().indexOf(parser.value("view"))));
    return save(words[2], handoutOf(parser, state, window, *size, suffix));
}

} // namespace app
