#include "engine/system/files.h"
#include "tests/support/jobs.h"

#include <QRegularExpression>

#include <set>

/// The source's folders include each other one way only, in the order of docs/architecture.md.
class TestLayers : public QObject {
    Q_OBJECT

    using Graph = std::map<QString, std::set<QString>>;

    /// A circle that can be reached from the path's last folder; empty if there is none.
    static QStringList circleFrom(const QStringList& path, const Graph& graph,
                                  std::set<QString>& cleared)
    {
        if (!graph.contains(path.back()) || cleared.contains(path.back()))
            return {};
        for (const QString& next : graph.at(path.back())) {
            QStringList circle = path.contains(next)
                ? path.mid(path.indexOf(next))
                : circleFrom(path + QStringList{next}, graph, cleared);
            if (!circle.isEmpty())
                return circle;
        }
        cleared.insert(path.back());
        return {};
    }

    static QStringList circleIn(const Graph& graph)
    {
        std::set<QString> cleared;
        for (const auto& [folder, used] : graph) {
            if (QStringList circle = circleFrom({folder}, graph, cleared); !circle.isEmpty())
                return circle;
        }
        return {};
    }

    static qsizetype layerOf(const QString& folder)
    {
        const QStringList layers{"datasets",
                                 "engine/system",
                                 "engine/model",
                                 "engine/trace",
                                 "engine/cluster",
                                 "engine/stages",
                                 "engine/languages",
                                 "engine/runner",
                                 "engine/documents",
                                 "lessons",
                                 "ui/scene",
                                 "ui/state",
                                 "ui",
                                 "app"};
        return std::ranges::find_if(
                   layers,
                   [&](const QString& layer) { return (folder + u'/').startsWith(layer + u'/'); })
            - layers.begin();
    }

private slots:
    void initTestCase()
    {
        const QRegularExpression include(R"re(#include "(.*)/[^/]*")re");
        for (const QString top : {"app", "datasets", "engine", "lessons", "ui"}) {
            const QString root = testsFolder() + "/../" + top;
            for (const QString& name :
                 engine::filesUnder(root).filter(QRegularExpression(R"(\.(h|cpp)$)"))) {
                const QString folder = QFileInfo(top + u'/' + name).path();
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString(readFile(root + u'/' + name))))
                    m_graph[folder].insert(match.captured(1));
                m_graph[folder].erase(folder);
            }
        }
        QVERIFY(m_graph.size() > 25);
    }

    void findsACircle()
    {
        QCOMPARE(circleIn({{"a", {"b"}}, {"b", {"c", "d"}}, {"d", {"b"}}}),
                 (QStringList{"b", "d"}));
    }
    void thereIsNoCircle() { QCOMPARE(circleIn(m_graph).join(" → "), ""); }

    void eachLayerUsesOnlyEarlierOnes()
    {
        for (const auto& [folder, used] : m_graph) {
            for (const QString& other : used)
                QVERIFY2(layerOf(other) <= layerOf(folder),
                         qPrintable(folder + " includes " + other));
        }
    }

    void onlyTheRegistryKnowsALanguage()
    {
        for (const auto& [folder, used] : m_graph) {
            for (const QString& other : used) {
                const bool isALanguage
                    = other.startsWith("engine/languages/") && other != "engine/languages/common";
                QVERIFY2(!isALanguage || folder == "engine/languages",
                         qPrintable(folder + " includes " + other));
            }
        }
    }

private:
    Graph m_graph;
};

QTEST_GUILESS_MAIN(TestLayers)
#include "tst_layers.moc"
