"""Print the book."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.site


def test_the_pdf_links_to_its_own_pages_and_to_no_local_file(tmp_path):
    polarbook = Path(sys.executable).with_name("polarbook")
    subprocess.run([polarbook, "build", "--no-execute", "--pdf", "--out", tmp_path], check=True)
    pdf = (tmp_path / "polarbook.pdf").read_bytes()
    assert pdf.count(b"/Dest /claim-definition-plain") == 2
    assert pdf.count(b"file://") == 0
