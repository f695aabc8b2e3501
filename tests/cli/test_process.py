"""The commands in unkind surroundings: stopped, short of memory, or without a place to write."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import polarbook

POLARBOOK = Path(sys.executable).with_name("polarbook")
SWEEP = """
import os, sys, time
from polarbook.sweeps import sweep

def work():
    print(os.getpid(), flush=True)
    time.sleep(100)

sweep(work, [(), ()])
"""


def python(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def survivors(processes):
    for _ in range(300):
        try:
            alive = [each for each in processes if each.is_running() and each.status() != "zombie"]
        except psutil.NoSuchProcess:
            continue
        if not alive:
            break
        time.sleep(0.1)
    for process in alive:
        process.kill()
    return alive


def test_the_version_is_the_packages():
    printed = subprocess.check_output([POLARBOOK, "--version"], text=True)
    assert printed == f"polarbook {polarbook.__version__}\n"


def test_workers_end_when_their_parent_is_killed():
    environment = os.environ | {"POLARBOOK_WORKERS": "2"}
    command = [sys.executable, "-c", SWEEP]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as parent:
        workers = [psutil.Process(int(parent.stdout.readline())) for _ in range(2)]
        parent.kill()
    assert not survivors(workers)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_leaves_no_process_no_file_and_no_traceback(number, tmp_path):
    command = [POLARBOOK, "run", "synthetic", "-p", "runs", "10000"]
    environment = os.environ | {"POLARBOOK_WORKERS": "2"}
    run = subprocess.Popen(
        command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, text=True
    )
    while len(started := psutil.Process(run.pid).children(recursive=True)) < 3:
        assert run.poll() is None, run.stderr.read()
        time.sleep(0.2)
    run.send_signal(number)
    assert "Traceback" not in run.communicate(timeout=60)[1]
    assert run.returncode == 128 + number
    assert not survivors(started) and not list(tmp_path.iterdir())


def test_redirected_output_holds_any_name(tmp_path):
    (tmp_path / "e.csv").write_text("source,target\nŁukasz,Ana\n", encoding="utf-8")
    (tmp_path / "o.csv").write_text("node,opinion\nŁukasz,-1\nAna,1\n", encoding="utf-8")
    command = [POLARBOOK, "measure", "e.csv", "o.csv", "--top", "2"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Łukasz" in subprocess.check_output(command, cwd=tmp_path, env=environment).decode()


def test_running_out_of_memory_is_one_line():
    script = (
        "import numpy, polarbook.cli as c; c.application = lambda _: numpy.ones(2**57); c.main()"
    )
    ran = python(script)
    assert ran.returncode == 2 and ran.stderr.startswith("Error: out of memory")
    assert ran.stderr.count("\n") == 1


def test_the_solver_loads_with_nowhere_to_keep_compiled_code():
    script = """
import numba.core.caching as caching, numpy as np
caching.CacheImpl._locator_classes = []
from polarbook.laplacian import kernels
kernels.descend(np.array([0, 0, 1]), 1, depths := np.ones(3))
print(depths)
"""
    assert python(script).stdout == "[1. 2. 3.]\n"
