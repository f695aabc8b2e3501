"""The words that legislatures use for a vote."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.tabular.table import Table, key
from polarbook.votes.roll_calls import ABSENT

UNKNOWN = -2
MOST_OPTIONS = 100
TWO_VOTES = "has a member who votes in two different ways on one roll call"
WORDS = {
    "yes": "yes y yea aye for favour favor infavour infavor true 1 sim si afavor oui pour ja",
    "no": "no n nay noe against false 0 nao contra encontra non contre nein nee nej",
    "abstain": "abstain abstained abstention present abstencao abstencion enthaltung enthalten",
    "obstruction": "obstruction obstruct obstrucao",
}
MEANINGS = {word: vote for vote, words in WORDS.items() for word in words.split()}
NO_VOTE = (
    "absent absence missing excused notvoting didnotvote nv na nan null none - . ausente "
    "ausencia naovotou artigo17 art17 nonvotant abwesend nichtabgegeben"
)
NOTATIONS = {"0": "digits", "1": "digits", "true": "truth values", "false": "truth values"}


class Ballots:
    """Tell what each cell means. A word in `options` or `absent` stands for itself alone.

    Without `options`, the usual spellings of the votes in `counted` are understood.

    >>> Ballots(absent="present").meanings(["Sim", "NAY", "Present", "abstain", "?"]).tolist()
    [0, 1, -1, 2, -2]
    """

    def __init__(
        self, options: object = (), absent: object = (), counted: Sequence[str] = tuple(WORDS)
    ) -> None:
        self.given, self.absent = as_words(options), as_words(absent)
        self.options = self.given or tuple(counted)
        if both := {*self.given} & {*self.absent}:
            raise InputError(f"{short_list(sorted(both))} cannot be in `options` and in `absent`.")
        if not 2 <= len(self.options) <= MOST_OPTIONS:
            raise InputError(
                f"`options` lists 2 to {MOST_OPTIONS} votes, not {short_list(self.given)}."
            )
        listed = dict.fromkeys(self.absent, ABSENT) | {word: k for k, word in enumerate(self.given)}
        self._listed = {_folded(word): code for word, code in listed.items()} | listed
        self._usual = dict.fromkeys(["", *NO_VOTE.split()], ABSENT) | {
            word: counted.index(vote) if vote in counted else ABSENT
            for word, vote in MEANINGS.items()
            if not self.given
        }

    def meanings(self, texts: Iterable[str]) -> np.ndarray:
        """Give each text's position in ``options``, or ``ABSENT``, or ``UNKNOWN``."""
        listed, usual = self._listed, self._usual
        codes = [listed.get(t, listed.get(_folded(t), usual.get(key(t), UNKNOWN))) for t in texts]
        return np.array(codes, np.int8)

    def read(
        self, table: Table, names: Sequence[str], codes: np.ndarray, texts: pd.Index
    ) -> tuple[np.ndarray, tuple[str, ...]]:
        """Turn some columns, as `Table.codes` gives them, into votes and their options."""
        occurs = np.zeros(len(texts), bool)
        occurs[codes] = True
        meanings = np.full(len(texts), ABSENT, np.int8)
        meanings[occurs] = self.meanings(texts[occurs])
        or_ignore = " Name a column that is no roll call in `ignore`." if len(names) > 1 else ""
        if UNKNOWN in meanings:
            rows, columns = np.nonzero((meanings == UNKNOWN)[codes])
            table.refuse(
                pd.Series(texts[codes[rows, columns]], table.rows[rows], name=names[columns[0]]),
                "holds votes that are not known",
                "List all that counts as a vote in `options`, and only what means that no vote "
                f"was cast in `absent`.{or_ignore}",
            )
        if self.given:
            return meanings[codes], self.given
        cast = {text: MEANINGS[key(text)] for text in texts[meanings != ABSENT]}
        self._check_notation(table, cast, or_ignore)
        self._check_absent(table, cast, {*map(_folded, texts[occurs])})
        if "-" in texts[occurs] and "-" not in self.absent and "no" not in cast.values():
            raise table.error(
                "no vote is a no, so '-' may be one. List the votes in `options`, or name '-' in "
                "`absent`."
            )
        used = np.unique(meanings[meanings != ABSENT])
        renumbered = np.where(meanings == ABSENT, ABSENT, used.searchsorted(meanings))
        return renumbered.astype(np.int8)[codes], tuple(self.options[k] for k in used)

    def _check_notation(self, table: Table, cast: dict[str, str], or_ignore: str) -> None:
        """Beside Yes and No, a 0 may be a no, an absence, or a column that is no roll call."""
        sides = [text for text, vote in cast.items() if vote in ("yes", "no")]
        if len({NOTATIONS.get(key(text), "words") for text in sides}) > 1:
            raise table.error(
                f"the votes mix notations: {short_list(sides, 8)}. If one of these means that no "
                f"vote was cast, name it in `absent`. Otherwise write them in one way.{or_ignore}"
            )

    def _check_absent(self, table: Table, cast: dict[str, str], written: set[str]) -> None:
        """Refuse a word in `absent` that would miss its aim, because the file has a synonym."""
        for word in self.absent:
            alike = [text for text, vote in cast.items() if vote == MEANINGS.get(key(word))]
            if alike and _folded(word) not in written and key(word) not in NOTATIONS:
                raise table.error(
                    f"no vote is written {word!r}, but some are {short_list(alike)}. If those are "
                    f"no votes, pass `absent={alike}`."
                )


def as_words(given: Any) -> tuple[str, ...]:
    """Read an option that takes several words. A plain string or number is one word."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = [] if given is None else [given]
    return tuple(dict.fromkeys(filter(None, (str(word).strip() for word in given))))


def _folded(word: str) -> str:
    """Ignore case, and how a whole number is written, but no other mark: A+ is not A-."""
    return key(word) if re.fullmatch(r"[-+−]?\d+([.,]0*)?", word) else word.casefold()
