#include "app/commands.h"
#include "app/console.h"
#include "engine/support/text.h"
#include "ui/course/lesson_panel.h"
#include "ui/window/main_window.h"

#include <QBuffer>
#include <QEventLoop>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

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
    std::optional<engine::Position> position = engine::Position{at.toInt(&isStep)};
    if (const auto phase = engine::phaseNamed(at)) {
        // The close-up of a phase that the job lacks says why it does.
        position = engine::tellingMoment(timeline, *phase);
        if (!position)
            player.pin(phase);
        position = position.value_or(engine::Position{timeline.lastStep()});
    } else if (!isStep) {
        const auto moment = engine::Bookmark::parse(at);
        position = moment ? moment->findIn(timeline) : std::nullopt;
    }
    if (!position || position->step < 0 || position->step > timeline.lastStep())
        return false;
    player.seek(*position);
    return true;
}

/// A window that cannot be as small as `size` is laid out larger and scaled down.
QByteArray pictureOf(QWidget& window, QSize size, const QString& suffix)
{
    const QSize least = window.minimumSizeHint().expandedTo({1024, 640});
    const qreal zoom
        = std::min({1.0, 1.0 * size.width() / least.width(), 1.0 * size.height() / least.height()});
    window.resize(size / zoom);
    for (int round = 0; round < 4;
         ++round) // Text heights and the layouts around them settle in turns.
        QCoreApplication::processEvents();
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.scale(zoom, zoom);
        window.render(&painter);
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "png") {
        QImage image(size, QImage::Format_RGB32);
        paintOn(image);
        image.save(&buffer, "PNG");
    } else if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(window.logicalDpiX());
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOn(svg);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(window.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(size) / window.logicalDpiX(), QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    }
    return buffer.data();
}

} // namespace

int renderCommand(const QStringList& arguments)
{
    using engine::fill;
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Draws the window at one moment of a lesson."));
    parser.addPositionalArgument("render", Tr::tr("This command."));
    parser.addPositionalArgument("LESSON", Tr::tr("A lesson's id or folder, or a work file."));
    parser.addPositionalArgument("FILE", Tr::tr("The picture to write: .png, .svg or .pdf."));
    parser.addOptions(
        {{"at",
          fill(Tr::tr("A step from 0, a moment such as \"map 0 spill 1\", or a phase: %1."),
               engine::phaseNames().join(", ")),
          "WHEN"},
         {"page", Tr::tr("The lesson's page, from 1."), "N", "1"},
         {"size", Tr::tr("The picture's size in pixels."), "WxH", "1600x900"},
         {"theme", Tr::tr("light or dark."), "THEME", "light"},
         languageOption(),
         defineOption()});
    if (const auto status = parse(parser, arguments))
        return *status;
    const QStringList words = parser.positionalArguments();
    const QString suffix = QFileInfo(words.value(2)).suffix().toLower();
    const auto size = sizeFrom(parser.value("size"));
    const auto overrides = definedProperties(parser);
    if (words.size() != 3 || !QStringList{"png", "svg", "pdf"}.contains(suffix))
        return wrongCall(
            Tr::tr("render needs a lesson, and a file whose name ends in .png, .svg or .pdf."));
    if (!size)
        return wrongCall(Tr::tr("--size must be from 320x200 to 8192x8192."));
    if (!QStringList{"light", "dark"}.contains(parser.value("theme")))
        return wrongCall(fill(Tr::tr("%1 must be one of: %2."), "--theme", "light, dark"));
    if (!overrides)
        return report(overrides.error());
    if (const auto status = refuseUnsafeTarget(words[2], {}))
        return *status;

    const QTemporaryDir nobodysData;
    ui::Desk desk(QCoreApplication::applicationFilePath(), nobodysData.path());
    desk.preferences().set(ui::MainWindow::themePreference, parser.value("theme"));
    ui::MainWindow window(desk);
    QObject::connect(&desk, &ui::Desk::problem, printError);
    if (!desk.open(words[1]))
        return WrongCall;
    const int page = parser.value("page").toInt() - 1;
    if (desk.lesson() && page != 0)
        desk.turnTo(page);
    if (desk.page() != page)
        return wrongCall(fill(Tr::tr("The lesson has no page %1."), parser.value("page")));
    engine::Job job = desk.session().job();
    job.overrides = *overrides;
    desk.session().edit(job, ui::Session::Rerun::Now);
    window.resize(*size);
    window.show();
    waitForRun(desk.session());
    if (desk.player().timeline() == nullptr)
        return report(desk.session().failure().value_or(engine::Failure{}));
    if (parser.isSet("at") && !moveTo(desk.player(), parser.value("at"))) {
        return wrongCall(
            fill(Tr::tr("--at must be a phase, a moment of this run, or a step from 0 to %1."),
                 desk.player().timeline()->lastStep()));
    }
    return save(words[2], pictureOf(window, *size, suffix));
}

} // namespace app
