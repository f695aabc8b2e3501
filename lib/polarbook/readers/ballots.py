"""The words that legislatures use for a vote."""

from collections.abc import Sequence

import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.table import Table, key

ABSENT = "absent"
CLASH = "has a member who votes in two different ways on one roll call"
WORDS = {
    "yes": "yes y yea aye for favour favor infavour infavor true 1 sim si afavor oui pour ja",
    "no": "no n nay noe against false 0 nao contra encontra non contre nein nee nej",
    "abstain": "abstain abstained abstention present abstencao abstencion enthaltung enthalten",
    "obstruction": "obstruction obstruct obstrucao",
    ABSENT: "absent absence missing excused notvoting didnotvote nv na nan null none - . ausente "
    "ausencia naovotou artigo17 art17 nonvotant abwesend nichtabgegeben",
}
MEANINGS = {"": ABSENT} | {word: vote for vote, words in WORDS.items() for word in words.split()}


class Ballots:
    """Tell what each cell means. Each of `options` and `absent` also stands for its synonyms.

    >>> Ballots(absent=["abstain"]).meanings(pd.Series(["Sim", "NAY", "Abstenção", "?"]))
    {'Sim': 'yes', 'NAY': 'no', 'Abstenção': 'absent'}
    """

    def __init__(self, options: Sequence[object] = (), absent: Sequence[object] = ()) -> None:
        options, absent = ([str(word).strip() for word in words] for words in (options, absent))
        if both := {*map(key, options)} & {*map(key, absent)}:
            raise InputError(
                f"{short_list(sorted(both))} cannot be in both --options and --absent."
            )
        if len(options) == 1 or len(options) > 100:
            raise InputError(
                f"--options takes 2 to 100 votes, with commas, not {short_list(options)}."
            )
        self.given = tuple(options)
        said = dict.fromkeys(absent, ABSENT) | {word: word for word in options}
        # An absence that the user counts as a vote must not be taken for an absence.
        said |= {word: f"{word} " for word in options if word == ABSENT}
        votes = {ABSENT: ABSENT} if options else {vote: vote for vote in WORDS}
        votes |= {MEANINGS.get(key(word), ""): vote for word, vote in said.items()}
        self.known = {word: votes[vote] for word, vote in MEANINGS.items() if vote in votes}
        self.known |= {key(word): vote for word, vote in said.items()}

    def meanings(self, texts: pd.Series) -> dict[str, str]:
        """Map each distinct text that is understood to an option, or to ``ABSENT``."""
        return {text: self.known[key(text)] for text in texts.unique() if key(text) in self.known}

    def read(self, table: Table, name: str) -> tuple[pd.Series, tuple[str, ...]]:
        """Return a column's votes, missing for an absence, and the options."""
        texts = table.cells[name]
        meanings = self.meanings(texts)
        table.refuse(
            texts[~texts.isin(list(meanings))],
            "holds votes that are not known",
            "List everything that counts as a vote with --options A,B,C, and whatever means "
            "that no vote was cast with --absent A,B.",
        )
        votes = texts.map(meanings)
        options = self.given or tuple(v for v in WORDS if v != ABSENT and v in meanings.values())
        return votes.mask(votes == ABSENT).str.strip(), options
