#include "engine/languages/java/bytecode.h"

#include <QtEndian>

// Chapter 6 of the JVM's specification describes the instructions.

namespace engine {
namespace {

enum Opcode { Increment = 0x84, Goto = 0xA7, TableSwitch = 0xAA, LookupSwitch = 0xAB, Wide = 0xC4 };

qint64 instructionSize(QByteArrayView code, qint64 at)
{
    // The opcodes that have operands of a fixed size: the first and last of a row, and the size.
    static constexpr std::array<std::array<int, 3>, 18> sizes{{{0x10, 0x10, 2},
                                                               {0x11, 0x11, 3},
                                                               {0x12, 0x12, 2},
                                                               {0x13, 0x14, 3},
                                                               {0x15, 0x19, 2},
                                                               {0x36, 0x3A, 2},
                                                               {0x84, 0x84, 3},
                                                               {0x99, 0xA8, 3},
                                                               {0xA9, 0xA9, 2},
                                                               {0xB2, 0xB8, 3},
                                                               {0xB9, 0xBA, 5},
                                                               {0xBB, 0xBB, 3},
                                                               {0xBC, 0xBC, 2},
                                                               {0xBD, 0xBD, 3},
                                                               {0xC0, 0xC1, 3},
                                                               {0xC5, 0xC5, 4},
                                                               {0xC6, 0xC7, 3},
                                                               {0xC8, 0xC9, 5}}};
    const auto opcode = static_cast<quint8>(code[at]);
    const qint64 table = (at + 4) / 4 * 4;
    const auto word = [&](qint64 index) {
        return qint64{qFromBigEndian<qint32>(code.data() + table + 4 * index)};
    };
    if (opcode == TableSwitch)
        return table - at + 12 + 4 * (word(2) - word(1) + 1);
    if (opcode == LookupSwitch)
        return table - at + 8 + 8 * word(1);
    if (opcode == Wide)
        return static_cast<quint8>(code[at + 1]) == Increment ? 6 : 4;
    for (const auto& [first, last, size] : sizes) {
        if (opcode >= first && opcode <= last)
            return size;
    }
    return 1;
}

} // namespace

std::map<qint64, qint64> backwardJumpsIn(QByteArrayView code)
{
    std::map<qint64, qint64> jumps;
    for (qint64 at = 0; at < code.size(); at += instructionSize(code, at)) {
        if (static_cast<quint8>(code[at]) != Goto)
            continue;
        if (const auto distance = qFromBigEndian<qint16>(code.data() + at + 1); distance <= 0)
            jumps[at] = at + distance;
    }
    return jumps;
}

} // namespace engine
