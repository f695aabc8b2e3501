"""Chapters: their parameters, runs, pages, claims and verification."""

import sys

# JupyterLab installs this parser of web addresses, which no notebook needs. jsonschema does without
# it, but would otherwise spend over a second loading it in every command and every kernel.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
