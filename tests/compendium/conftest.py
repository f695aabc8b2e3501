"""A toy book, on which the engine is tested through its command line."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from polarbook.locations import PACKAGE, book_root

TOY = r"""
# %% [markdown]
# # A path
#
# The answer is $\sqrt{n - 1}$, as [the other chapter](fed.ipynb) does not say.

# %% tags=["hide-input"]
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from polarbook import polarization
from polarbook.compendium.page import begin, finish, is_default, plain, record, save, say, show
from polarbook.compendium.page import table

# %% tags=["parameters"]
nodes: int = 5  # How many nodes.
strength: float = 1.0  # How strong the two opinions are.
reader: str = "nobody"  # Who is asking.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("toy")

# %% tags=["remove-input"]
ends = np.zeros(nodes)
ends[[0, -1]] = -strength, strength
delta = polarization(np.eye(nodes, k=1), ends)
results = pd.DataFrame({"reader": [reader], "delta": [delta]})
save(results, "toy")
say(f"For {plain(reader)}, delta is {delta:.3f}.")
table(results, caption="The result.")
show(Figure((1, 1)), caption="A *blank* sheet.", alt='Nothing: a "blank".')
if is_default():
    say("That is a whole number.")

# %% tags=["hide-input"]
record("toy-true", delta)
record("toy-false", delta, readings={"doubled": 2 * delta})

# %% tags=["hide-input"]
finish()
"""
FED = """
# ---
# jupyter:
#   polarbook:
#     data: [numbers]
# ---

# %% [markdown]
# # From data

# %% tags=["parameters"]
times: int = 2
out: str = "runs"

# %%
import pandas as pd

from polarbook.compendium.page import begin, finish, record, save, say
from polarbook.locations import data_folder

begin("fed")
total = times * int((data_folder() / "numbers/one.txt").read_text())
save(pd.DataFrame({"total": [total]}), "fed")
record("fed-total", total)
say(f"The total is {total}.")
finish()
"""
CLAIMS = """
- {id: toy-true, chapter: toy, paper: hohmann, where: Fig. 1, statement: It is 2., equals: 2}
- {id: toy-false, chapter: toy, paper: hohmann, where: Fig. 1, statement: It is 3., equals: 3,
   headline: true, cause: open_choices}
- {id: toy-lost, chapter: toy, paper: ferreira, where: Fig. 2, statement: Lost., unavailable: Gone.}
- {id: fed-total, chapter: fed, paper: ferreira, where: Fig. 3, statement: It is 42., equals: 42}
"""
TOC = """
format: jb-book
root: index
chapters: [{file: notebooks/toy}, {file: notebooks/fed}, {file: book/verification}]
"""
VERIFICATION = """{% import "claims.md" as claims %}
# Claims

{{ score(findings()) }}

## Each

{{ claims.details(findings(), "../notebooks/{}.html") }}
"""


class Book:
    def __init__(self, root):
        self.root = root

    def __truediv__(self, name):
        return self.root / name

    def command(self, program, *arguments, **environment):
        return subprocess.run(
            [Path(sys.executable).with_name(program), *arguments],
            cwd=self.root,
            env=os.environ | {"POLARBOOK_DATA": str(self / "inputs")} | environment,
            capture_output=True,
            text=True,
        )

    def polarbook(self, *arguments, **environment):
        return self.command("polarbook", *arguments, **environment)

    def edit(self, name, old, new):
        text = (self / name).read_text()
        assert old in text
        (self / name).write_text(text.replace(old, new))

    def stored(self):
        paths = [*self.root.glob("notebooks/*.ipynb"), *self.root.glob("data/results/*")]
        return {path.name: path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def built_book(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("toy"))
    digest = hashlib.sha256(b"21").hexdigest()
    files = {
        "notebooks/toy.py": TOY.lstrip(),
        "notebooks/fed.py": FED.lstrip(),
        "data/claims.yml": CLAIMS,
        "data/sources.csv": f"file,url,sha256\nnumbers/one.txt,,{digest}\n",
        "inputs/numbers/one.txt": "21",
        "_toc.yml": TOC,
        "index.md": "# Toy\n",
        "book/verification.md": VERIFICATION,
        "book/references.bib": "",
    }
    for name, text in files.items():
        (book / name).parent.mkdir(parents=True, exist_ok=True)
        (book / name).write_text(text)
    shutil.copytree(book_root() / "book/_static", book / "book/_static")
    for name in ("_config.yml", "conftest.py", "pyproject.toml"):
        shutil.copyfile(book_root() / name, book / name)
    built = book.polarbook("build", "--update")
    assert built.returncode == 0, built.stderr
    return book


@pytest.fixture
def book(built_book, tmp_path):
    return Book(shutil.copytree(built_book.root, tmp_path / "a book"))


@pytest.fixture
def faulty_library(tmp_path):
    """A folder for PYTHONPATH, whose polarbook overstates delta by a thousandth."""
    copy = shutil.copytree(PACKAGE, tmp_path / "faulty/polarbook")
    with (copy / "measures/delta.py").open("a") as module:
        module.write("right = polarization\npolarization = lambda *given: 1.001 * right(*given)\n")
    return str(copy.parent)
