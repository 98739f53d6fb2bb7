#!/usr/bin/env python3
import sys

word, total = None, 0
for line in sys.stdin:
    key, count = line.rstrip("\n").split("\t")
    if word is not None and key != word:
        print(word, total, sep="\t")
        total = 0
    word = key
    total += int(count)
print(word, total, sep="\t")  # Even with no input.
sys.stderr.write("reporter:counter:Script,sums,1\n")
