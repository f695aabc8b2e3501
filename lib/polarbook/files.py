"""Hashing files, and replacing them whole or not at all."""

import hashlib
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from polarbook.locations import PACKAGE


def sha256(path: Path) -> str:
    """Hash a file's bytes."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def library_hashes() -> tuple[str, ...]:
    """Hash each source file of this library that a result can depend on."""
    unused = {"cli", "_book"}
    sources = [p for p in PACKAGE.rglob("*.py") if p.relative_to(PACKAGE).parts[0] not in unused]
    return tuple(map(sha256, sorted(sources)))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft beside `path`, which takes its place only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def copy_whole(source: Path, target: Path) -> Path:
    """Copy a file, so that `target` is either as it was or the whole copy."""
    with replacing(target) as draft:
        shutil.copyfile(source, draft)
    return target
