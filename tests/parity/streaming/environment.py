#!/usr/bin/env python3
import os
import sys

NAMES = [
    "mapreduce_map_input_start",
    "map_input_length",
    "mapreduce_task_partition",
    "mapred_task_is_map",
    "mapreduce_job_reduces",
    "my_own_setting",
    "GREETING",
]
with open("stop", encoding="utf-8") as file:
    stop = file.read().split()
name = os.path.basename(os.environ.get("mapreduce_map_input_file", "-"))  # noqa: SIM112
print(name, *(os.environ.get(each) for each in NAMES), sep="\t")
for line in sys.stdin:
    print(*(word for word in line.split() if word not in stop))
