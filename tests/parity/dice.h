#pragma once

#include <QRandomGenerator>
#include <QStringList>

class Dice {
public:
    explicit Dice(quint32 seed) : m_random(seed) {}

    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    bool oneIn(int chances) { return between(1, chances) == 1; }
    double fraction() { return m_random.generateDouble(); }
    QString pick(const QStringList& choices)
    {
        return choices[between(0, static_cast<int>(choices.size()) - 1)];
    }

private:
    QRandomGenerator m_random;
};
