"""A user's file as bytes or text, whatever its compression and encoding."""

import bz2
import gzip
import io
import lzma
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import chardet

from polarbook.errors import InputError, short_list

MOST_BYTES = 10**9
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252"]


@dataclass(frozen=True)
class Layout:
    """What a user says about a file. Whatever is None is worked out from the file.

    `options` maps each field to the caller's option that sets it for this file. Messages advise
    no others.
    """

    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    options: Mapping[str, str] = field(
        default_factory=lambda: {name: name for name in ("separator", "encoding", "sheet")}
    )

    def advice(self, remedy: str, setting: str) -> str:
        """Finish a sentence of advice with the option for a setting, if the caller has one.

        >>> Layout().advice("Save it as UTF-8", "encoding")
        'Save it as UTF-8, or name the encoding with `encoding`.'
        """
        option = self.options.get(setting)
        return f"{remedy}, or name the {setting} with `{option}`." if option else f"{remedy}."


@contextmanager
def reading(path: Path, form: str, advice: str = "") -> Iterator[None]:
    """Turn whatever a library raises on a damaged file into a message."""
    if not path.exists() or path.is_dir():
        raise InputError(f"There is no file {path}. Paths are relative to {Path.cwd()}.")
    try:
        yield
    except InputError, MemoryError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise InputError(f"{path.name} cannot be read as {form}: {cause}. {advice}") from error


def kind(path: Path) -> str:
    """Return a file's extension in lower case, looking past its compression."""
    if path.suffix.lower() == ".zip":
        return Path(_zipped(path)).suffix.lower()
    return (path.with_suffix("") if path.suffix.lower() in OPENERS else path).suffix.lower()


def read_bytes(path: Path) -> bytes:
    """Read a file that may be compressed."""
    with reading(path, "a file"), OPENERS.get(path.suffix.lower(), open)(path, "rb") as stream:
        # Asking for the limit at once would reserve that much memory.
        step = min(path.stat().st_size, MOST_BYTES) + 2**20
        parts: list[bytes] = []
        while part := stream.read(step):
            parts.append(part)
            if sum(map(len, parts)) > MOST_BYTES:
                raise InputError(
                    f"{path.name} holds over {MOST_BYTES:,} bytes, the limit. Remove the columns "
                    "that are not needed."
                )
    return b"".join(parts)


def read_utf8(path: Path, layout: Layout) -> bytes:
    """Read a text file as UTF-8, with plain line ends."""
    data = read_bytes(path)
    with reading(path, "text", layout.advice("Save it as UTF-8", "encoding")):
        encoding = (
            layout.encoding
            or chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MOST_BYTES)["encoding"]
        )
        if encoding != "ascii":
            # Decoded all at once, a text with one emoji takes four bytes a letter.
            text = io.TextIOWrapper(io.BytesIO(data), encoding or "utf-8")
            data = b"".join(map(str.encode, iter(partial(text.read, 2**20), "")))
            data = data.removeprefix("\ufeff".encode())
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b"\0" in data:
        row = data.count(b"\n", 0, data.index(b"\0")) + 1
        raise InputError(f"{path.name}, row {row}: this is not text. Save the table as CSV.")
    return data


def read_text(path: Path, layout: Layout | None = None) -> str:
    """Read a text file, with plain line ends."""
    return read_utf8(path, layout or Layout(options={})).decode()


def _zipped(path: Path) -> str:
    """Name the one file in a zip archive, leaving aside the hidden ones that a Mac adds."""
    with reading(path, "a zip archive"), zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if Path(name).name[0] != "."]
    if len(files := [name for name in names if not name.endswith("/")]) != 1:
        raise InputError(
            f"{path.name} holds {short_list(files) or 'no file'}. Unpack it, and give one file."
        )
    return files[0]


OPENERS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zip": lambda path, mode: zipfile.Path(path, _zipped(path)).open(mode),
}
