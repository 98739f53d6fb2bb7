#!/usr/bin/env python3
import sys

for line in sys.stdin:
    for word in line.split():
        print(word + "\t1")
    if not line.strip():
        print("reporter:counter:Script,blank lines,1", file=sys.stderr)
print("reporter:status:done", file=sys.stderr)
print("reporter:counter:Script,not a number,x", file=sys.stderr)
