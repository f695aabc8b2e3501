"""An output folder holds one run, whole, and no input is ever overwritten."""

import json
import os
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path

from polarbook.errors import InputError
from polarbook.files import sha256


def check_outputs(folder: Path, patterns: Collection[str], inputs: Iterable[object]) -> None:
    """Refuse a folder in which files named like `patterns` would replace one of the inputs.

    Inputs that are not paths of files are passed over.
    """
    if folder.is_file():
        raise InputError(f"{folder} is a file. Name a folder with `out`.")
    for path in filter(None, map(as_file, inputs)):
        for place in (path, path.resolve()):
            named_alike = any(fnmatch(place.name.lower(), pattern) for pattern in patterns)
            if named_alike and folder.exists() and place.parent.samefile(folder):
                raise InputError(
                    f"The results could overwrite the input {path}. Name another folder with `out`."
                )


def as_file(value: object) -> Path | None:
    """Return the file that a value names, if it names one."""
    # Unlike Path.is_file, this answers for text that is too long to be a name.
    is_file = isinstance(value, str | Path) and os.path.isfile(value)  # noqa: PTH113
    return Path(str(value)) if is_file else None


@contextmanager
def one_run(folder: Path, name: str) -> Iterator[Path]:
    """Yield a folder for drafts, which replace the files of the former run `name`, all or none.

    A hidden list records what each run wrote. Nothing else in `folder` is removed, and neither is
    a former result that has been edited since.
    """
    folder.mkdir(parents=True, exist_ok=True)
    listing = f".polarbook-{name}.json"
    with tempfile.TemporaryDirectory(dir=folder, prefix=".polarbook-") as scratch:
        drafts, former = Path(scratch, "drafts"), Path(scratch, "former")
        drafts.mkdir()
        yield drafts
        written = _hashes(drafts)
        (drafts / listing).write_text(json.dumps(written, indent=1), encoding="utf-8")
        replaced = {*written, listing, *_untouched(folder, listing)}
        if blocked := [file for file in written if (folder / file).is_dir()]:
            raise InputError(f"{folder / blocked[0]} is a folder. Name another folder with `out`.")
        with ExitStack() as undo:
            for file in replaced:
                if (folder / file).exists():
                    _move(folder / file, former / file, undo)
            for file in (*written, listing):
                _move(drafts / file, folder / file, undo)
            undo.pop_all()


def _hashes(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): sha256(path) for path in files}


def _untouched(folder: Path, listing: str) -> Iterator[str]:
    with suppress(FileNotFoundError, ValueError):
        for file, digest in json.loads((folder / listing).read_bytes()).items():
            path = (folder / file).resolve()
            if path.is_relative_to(folder.resolve()) and path.is_file() and sha256(path) == digest:
                yield file


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)
    undo.callback(target.replace, source)
