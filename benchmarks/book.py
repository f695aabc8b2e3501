"""Time the build of the whole book: from nothing, and again with nothing changed."""

import os
import tempfile

import pandas as pd
from processes import POLARBOOK, timed, write

TARGET_SECONDS = {"`build`, nothing parsed or executed": 360, "`build`, nothing changed": 60}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out:
        os.environ["POLARBOOK_CACHE"] = f"{out}/cache"
        rows = [
            (task, timed([POLARBOOK, "build", "--out", out])["seconds"], target)
            for task, target in TARGET_SECONDS.items()
        ]
    write(pd.DataFrame(rows, columns=["task", "seconds", "target_seconds"]), "book")
