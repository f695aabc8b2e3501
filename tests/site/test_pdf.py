"""Print the book."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.site
# A4 within its margins, at the scale of the print.
PAPER = {"width": 820, "height": 1200}
CUT_OFF = "all => all.filter((t) => t.offsetWidth > t.parentElement.clientWidth + 1).length"


def test_the_pdf_links_to_its_own_pages_and_holds_whole_tables(tmp_path, devices):
    polarbook = Path(sys.executable).with_name("polarbook")
    subprocess.run([polarbook, "build", "--no-execute", "--pdf", "--out", tmp_path], check=True)
    pdf = (tmp_path / "polarbook.pdf").read_bytes()
    assert pdf.count(b"/Dest /claim-definition-plain") == 2
    assert pdf.count(b"file://") == 0
    with devices[1280].new_page() as page:
        page.set_viewport_size(PAPER)
        page.emulate_media(media="print")
        page.goto((tmp_path / "singlehtml/index.html").as_uri())
        assert page.eval_on_selector_all("article table:visible", CUT_OFF) == 0
