import json

import pandas as pd
import pytest
from bs4 import BeautifulSoup


def read_page(path):
    return BeautifulSoup(path.read_text(), "html.parser")


def test_a_default_run_is_one_whole_page_whatever_kernel_and_files_the_user_has(book):
    kernel = book / "jupyter/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": ["false"], "display_name": "x", "language": "python"}))
    (book / "pydantic.py").write_text("raise SystemExit('a stray file was imported')")
    ran = book.polarbook("run", "toy", JUPYTER_PATH=str(book / "jupyter"))
    assert ran.returncode == 0, ran.stderr
    page = read_page(book / "runs/toy.html")
    assert (
        "That is a whole number" in str(page.select("p")) and "1 reproduced, 1 differs" in page.text
    )
    assert "default parameters" not in page.text
    assert page.select_one("figure img")["alt"] == 'Nothing: a "blank".'
    addresses = [tag.get("src") or tag["href"] for tag in page.select("[src], [href]")]
    assert len(addresses) > 4
    assert all(address.startswith(("data:", "#claim-")) for address in addresses)
    assert (book / "runs/toy.csv").read_bytes() == (book / "data/results/toy.csv").read_bytes()


def test_other_parameters_are_announced_and_a_readers_text_stays_text(book):
    reader = "=1+<script>alert(1)</script> *a* $x$ {doc}`b`"
    (book / "p.yml").write_text("nodes: 3\nstrength: 5e-1\n")
    ran = book.polarbook("run", "toy", "-f", "p.yml", "-p", "nodes", "10", "-p", "reader", reader)
    assert ran.returncode == 0, ran.stderr
    page = read_page(book / "runs/toy.html")
    assert "does not use the default parameters" in page.select_one("h1 + .admonition").text
    assert f"For {reader}, delta is 1.500" in page.text
    assert "whole number" not in str(page.select("p")) and not page.select(".verdict")
    assert not page.select("article script")
    assert pd.read_csv(book / "runs/toy.csv").values.tolist() == [[f"'{reader}", 1.5]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tyo"], "no chapter `tyo`"),
        (["toy", "-p", "node", "3"], "Did you mean `nodes`?"),
        (["toy", "-p", "nodes", "many"], "`nodes` takes int"),
        (["toy", "-p", "strength", "2"], "must lie in [-1, 1]"),
        (["toy", "--out", "notebooks"], "stored results"),
        (["toy", "--out", "data/results"], "stored results. Name another folder with --out"),
        (["toy", "-p", "reader", "runs/toy.csv"], "could overwrite the input"),
    ],
)
def test_a_mistake_gets_a_message_and_replaces_nothing(book, arguments, message):
    (book / "runs").mkdir()
    (book / "runs/toy.csv").write_text("earlier")
    ran = book.polarbook("run", *arguments)
    assert ran.returncode == 2
    assert message in ran.stderr and "Traceback" not in ran.stderr
    assert [path.read_text() for path in (book / "runs").iterdir()] == ["earlier"]


def test_init_refuses_to_overwrite(book):
    before = book.stored()
    refused = book.polarbook("init", ".")
    assert refused.returncode == 2 and "not empty" in refused.stderr
    assert book.stored() == before


def test_a_run_replaces_the_former_one_and_names_no_folder_of_this_machine(book):
    assert book.polarbook("run", "toy", "--out", book / "sent").returncode == 0
    assert (book / "sent/toy_records.csv").is_file()
    (book / "sent/toy_notes.csv").write_text("mine")
    book.edit("notebooks/toy.py", "{plain(reader)}", "you")
    book.edit("notebooks/toy.py", "[reader]", "[nodes]")
    ran = book.polarbook("run", "toy", "-p", "reader", book / "index.md", "--out", book / "sent")
    assert ran.returncode == 0, ran.stderr
    files = {path.name: path.read_text() for path in (book / "sent").glob("toy*")}
    assert set(files) == {"toy.html", "toy.ipynb", "toy.csv", "toy_notes.csv"}
    assert not [name for name, text in files.items() if str(book.root.parent) in text]
