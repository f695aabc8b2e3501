"""Record the machine and the versions behind the other benchmarks' figures."""

import platform
from importlib.metadata import version
from pathlib import Path

import joblib
import pandas as pd
from llvmlite.binding import get_host_cpu_name

machine = {
    "system": f"{platform.system()} {platform.machine()}",
    "processor": get_host_cpu_name(),
    "cores": joblib.cpu_count(),
    "python": platform.python_version(),
    **{package: version(package) for package in ("numpy", "scipy", "numba", "approx-chol")},
}
pd.DataFrame([machine]).to_csv(Path(__file__).parent / "results" / "machine.csv", index=False)
