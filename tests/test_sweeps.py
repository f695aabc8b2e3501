import os
import sys

import pytest
from distributed import LocalCluster

from polarbook import InputError, polarization
from polarbook.sweeps import generator, sweep
from polarbook.synthetic import society


def test_results_are_identical_here_on_two_processes_and_on_a_cluster(monkeypatch):
    def draw(run):
        return polarization(*society(0.5, 0.002, None, generator(7, run), 200)), os.getpid()

    def results():
        deltas, processes = zip(*sweep(draw, [(run,) for run in range(12)]), strict=True)
        return deltas, set(processes)

    here, _ = results()
    assert len(set(here)) == 12
    monkeypatch.setenv("POLARBOOK_WORKERS", "2")
    deltas, processes = results()
    assert deltas == here and os.getpid() not in processes
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, **options) as cluster, cluster.get_client() as client:
        monkeypatch.setenv("POLARBOOK_SCHEDULER", cluster.scheduler_address)
        deltas, processes = results()
        assert deltas == here and processes <= set(client.run(os.getpid).values())


def test_without_dask_a_scheduler_says_what_to_install(monkeypatch):
    monkeypatch.setenv("POLARBOOK_SCHEDULER", "tcp://127.0.0.1:1")
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="needs Dask"):
        sweep(abs, [(1,)])


def test_a_negative_seed_is_refused():
    with pytest.raises(InputError, match="`seed` must be .* not -1"):
        generator(-1)
