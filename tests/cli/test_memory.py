import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

CAPPED = (
    "import resource; resource.setrlimit(resource.RLIMIT_AS, (8 * 10**9,) * 2); "
    "from polarbook.cli import main; main()"
)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_wide_table_is_read_under_a_cap_on_memory(tmp_path):
    n = 3900
    path = np.eye(n, k=1, dtype=np.int8) + np.eye(n, k=-1, dtype=np.int8)
    rows = [f"{k}," + ",".join(map(str, row)) for k, row in enumerate(path.tolist())]
    (tmp_path / "matrix.csv").write_text("\n".join(["," + ",".join(map(str, range(n))), *rows]))
    opinions = pd.DataFrame({"node": range(n), "opinion": [-1, *[0] * (n - 2), 1]})
    opinions.to_csv(tmp_path / "opinions.csv", index=False)
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, "measure", "matrix.csv", "opinions.csv"],
        cwd=tmp_path,
        env=os.environ | {"OMP_NUM_THREADS": "2"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert f"{(n - 1) ** 0.5:.4f}" in done.stdout
