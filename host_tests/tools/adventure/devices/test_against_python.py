"""Random rules do on the box's interpreter what they do in Python; spoilt ones do no harm."""

import functools
import json
import os
import random
import subprocess
from dataclasses import replace

import pytest

from escapement import shipped
from escapement.adventure.devices.ranges import cannot_fault
from host_tests.rigs.unix import micropython
from host_tests.tools.adventure.devices import programs, running

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 250))


@functools.cache
def cases():
    return list(programs.cases(ROUNDS))


def as_data(program, starts):
    parts = program.lows, program.highs, program.entries, len(program.flags)
    return [[column.hex() for column in program.columns], program.cells.hex(), *parts, starts]


def on_cpython(jobs, folder):
    return [running.results(*job) for job in jobs]


def on_micropython(jobs, folder):
    (folder / "jobs").write_text("".join(json.dumps(job) + "\n" for job in jobs))
    printed = subprocess.check_output(
        [micropython(), running.__file__, folder / "jobs"],
        env={"MICROPYPATH": str(shipped.GAMEBOX.parent)},
        timeout=600,
    )
    return [json.loads(line) for line in printed.splitlines()]


BOTH = pytest.mark.parametrize(
    "run", [on_cpython, pytest.param(on_micropython, marks=pytest.mark.unix)]
)


@BOTH
def test_random_rules_do_what_python_does(run, tmp_path):
    got = run([as_data(program, starts) for _, program, starts in cases()], tmp_path)
    for (text, program, starts), results in zip(cases(), got, strict=True):
        assert results == [programs.in_python(text, program, *start) for start in starts], text
    faults = [result is None for results in got for result in results]
    assert len(cases()) > 0.8 * ROUNDS
    assert 0.1 < sum(faults) / len(faults) < 0.6


@BOTH
def test_spoilt_rules_end_and_keep_the_values_in_range(run, tmp_path):
    chance, jobs = random.Random(1), []
    for _, program, starts in cases():
        code, cells = bytearray(program.code), bytearray(program.cells)
        for _ in range(chance.choice([1, 3, 30])):
            code[chance.randrange(len(code))] = chance.choice([0, 1, 5, *chance.randbytes(1)])
            cells[chance.randrange(4 * len(program.lows), len(cells))] = chance.randrange(256)
        jobs.append(as_data(replace(program, code=code, cells=cells), starts[:1]))
    for job, [result] in zip(jobs, run(jobs, tmp_path), strict=True):
        for value, low, high in zip(result[0], job[2], job[3], strict=True) if result else ():
            assert low <= value <= high


def test_a_loop_that_never_ends_is_stopped():
    program = programs.compiled("for i in range(7, 9):\n    b += 1")
    cells = program.cells.replace(b"\x08\0\0\0\x01\0\0\0", b"\x08\0\0\0\0\0\0\0")
    job = as_data(replace(program, cells=cells), [([0] * 9, 0)])
    assert running.results(*job) == [None]


def test_a_rule_that_is_shown_to_be_safe_never_faults():
    safe = 0
    for seed in range(ROUNDS):
        writer = programs.Writer(seed)
        text = f"x = {writer.number(2)}\nfor i in range(3):\n"
        text += f"    if b:\n        x += {writer.number(1)}"
        text += "\nbeep(STEPS[x], 0)" * (seed % 2)
        program = programs.compiled(text)
        if program and cannot_fault(program, 1):
            safe += 1
            starts = [(writer.values(), turn % 2) for turn in range(30)]
            assert None not in running.results(*as_data(program, starts)), text
    assert safe > ROUNDS // 10
