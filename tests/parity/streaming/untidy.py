#!/usr/bin/env python3
"""Reads and prints in the way that its first argument names. The second is its exit status."""

import io
import os
import subprocess
import sys

way, status = sys.argv[1:]
if way == "ends":
    for number, line in enumerate(sys.stdin):
        print(line.rstrip("\n"), end=["\n", "\r\n", "\r", "\n\n", "\t\n", ""][number % 6])
elif way == "whole":
    print(*reversed(sys.stdin.read().split("\n")), sep="\n", end="")
elif way == "wrapped":
    out = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8"):
        out.write(line.upper())
elif way == "descriptors":
    with open(0, "rb") as source:
        for data in source:
            os.write(1, b"x" + data)
elif way == "child":
    subprocess.run(["tr", "a-m", "n-z"], check=True)
elif way == "first":
    print(sys.stdin.readline(), end="")
sys.exit(int(status))
