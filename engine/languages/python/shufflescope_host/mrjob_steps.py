"""Asks a job that is written for mrjob which Streaming jobs it stands for."""

import dis
import json
import os
import sys
from typing import Any

from .places import Places

_ROLES = ("mapper", "combiner", "reducer")
_BY_FIRST_FIELD = {
    "stream.num.map.output.key.fields": 2,
    "mapreduce.partition.keypartitioner.options": "-k1,1",
}


def _quoted(word: str) -> str:
    """Streaming knows both kinds of quotes, and no backslash."""
    quote = "'" if '"' in word else '"'
    return quote + word + quote if " " in word or "'" in word or '"' in word else word


def _command(job: Any, number: int, role: str, task: dict[str, str]) -> str:
    if task["type"] == "command":
        return task["command"]
    options = [word for word in sys.argv[1:] if word not in job.options.args]
    words = ["python3", sys.argv[0], f"--step-num={number}", f"--{role}", *options]
    command = " ".join(map(_quoted, words))
    if "pre_filter" in task:
        return "sh -c " + _quoted(f"{task['pre_filter']} | {command}")
    return command


def _arguments(job: Any, number: int, step: dict[str, Any]) -> list[str]:
    settings = {
        **(_BY_FIRST_FIELD if job.sort_values() else {}),
        **job.jobconf(),
        **(job.options.jobconf or {}),
        **step.get("jobconf", {}),
    }
    options: list[tuple[str, Any]] = [
        ("-D", f"{name}={str(value).lower() if isinstance(value, bool) else value}")
        for name, value in settings.items()
        if value is not None
    ]
    options += [
        ("-cmdenv", f"{name}={value}") for name, value in (job.options.cmdenv or {}).items()
    ]
    commands = {role: _command(job, number, role, step[role]) for role in _ROLES if role in step}
    options += [
        ("-" + role, text)
        for role, text in {"mapper": "cat", "reducer": "NONE", **commands}.items()
    ]
    by_field = "org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner" if job.sort_values() else ""
    options += [
        ("-partitioner", job.partitioner() or by_field),
        ("-inputformat", number == 0 and job.hadoop_input_format()),
        ("-outputformat", number + 1 == len(job.steps()) and job.hadoop_output_format()),
        ("-input", f"step-{number}"),
        ("-output", f"step-{number + 1}"),
    ]
    return [word for option in options if option[1] for word in option]


def _functions(step: Any, places: Places) -> dict[str, object]:
    found: dict[str, object] = {}
    for role in _ROLES:
        code = getattr(step[role], "__code__", None)
        if code is not None and code.co_filename in places.lines_before:
            before = places.lines_before[code.co_filename]
            last = max(line or 0 for _, line in dis.findlinestarts(code))
            found[role] = [code.co_name, before + code.co_firstlineno, before + last]
    return found


def describe_in_place_of_running(places: Places, path: str) -> None:
    """Makes the script's `run()` write its steps to a file, as JSON."""
    from mrjob.job import MRJob  # noqa: PLC0415

    def describe(job: Any) -> None:
        steps = []
        for number, step in enumerate(job.steps()):
            described = step.description(number)
            is_streaming = described["type"] == "streaming" and "input_manifest" not in described
            steps.append(
                {"arguments": _arguments(job, number, described), **_functions(step, places)}
                if is_streaming
                else {}
            )
        with open(os.path.abspath(path), "w", encoding="ascii") as file:
            json.dump(steps, file)

    MRJob.execute = describe
