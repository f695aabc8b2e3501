"""The pinned plenary votes of Brazil's Chamber of Deputies, with obstructions restored.

The fullest source has only yes and no. Two partial ones also record obstruction, so each of their
roll calls is paired with the one of the same day on which the same deputies voted yes and no.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from polarbook.datasets.cache import parsed
from polarbook.readers.r_data import read_r_frame
from polarbook.votes.roll_calls import ABSENT, NO_PARTY, RollCalls

YEARS = range(2003, 2018)
OPTIONS = ("yes", "no", "obstruction")
OBSTRUCTION = OPTIONS.index("obstruction")
LEAST_MATCH = 0.85
LARGEST_COMMITTEE = 70
VOTES = {"SIM": "yes", "NAO": "no", "OBSTRUCAO": "obstruction"}
ALIASES = {"SDD": "SD", "Solidaried": "SD", "Podemos": "PODE"}
# In the year in which a party was renamed, it goes by its new name throughout.
RENAMED = {
    "PPB": ("PP", 2003),
    "PMR": ("PRB", 2006),
    "PFL": ("DEM", 2007),
    "PTN": ("PODE", 2017),
    "PTdoB": ("Avante", 2017),
}
INDEPENDENT = "S.Part."
FILES = [
    "brazil/cham_nominal_votes.rda",
    "brazil/votacoes_nominais_camara.Rda",
    *(
        f"brazil/basometro/{term}/{part}.csv.bz2"
        for term in ("lula1", "lula2", "dilma1")
        for part in ("votos", "proposicoes")
    ),
]


def chamber() -> RollCalls:
    """Load 2003 to 2017, by the Chamber's own deputy ids.

    Returns
    -------
    RollCalls
        ``motions["paired"]`` says whether a roll call's obstructions are known. Where they are
        not, a deputy who obstructed counts as absent.
    """
    return parsed(_assemble, *FILES)


def coverage() -> pd.DataFrame:
    """Say how complete each year is.

    Returns
    -------
    DataFrame
        The ``year``, the open roll calls that the Chamber ``listed``, the ``rollcalls`` here, the
        share of those ``paired`` with a source of obstructions, and the share of the votes that
        are ``obstructions``.
    """
    votes = chamber()
    counts = votes.motions.assign(
        cast=votes.present.sum(axis=0), obstructed=(votes.votes == OBSTRUCTION).sum(axis=0)
    ).groupby(votes.motions["date"].dt.year.rename("year"))
    columns = {
        "listed": parsed(_listed, "brazil/PlenVotacoes-ate_L55.csv").loc[YEARS],
        "rollcalls": counts.size(),
        "paired": counts["paired"].mean(),
        "obstructions": counts["obstructed"].sum() / counts["cast"].sum(),
    }
    return pd.DataFrame(columns).reset_index(names="year")


def _restore_obstructions(base: RollCalls, other: pd.DataFrame, ids: pd.Series) -> RollCalls:
    """Copy obstructions from another source onto the roll calls that it shares with `base`.

    `other` has a row per vote, with ``roll_call``, ``date``, ``member`` and ``vote``, and `ids`
    gives what it calls each member of `base`. Two roll calls of one day are paired, best first,
    if their yes and no votes have a Jaccard index above ``LEAST_MATCH``.
    """
    theirs = RollCalls.from_long(other.drop_duplicates(["roll_call", "member"]), OPTIONS)
    rows = theirs.members.index.get_indexer(ids)
    aligned = np.where(rows[:, None] < 0, ABSENT, theirs.votes[rows])
    a, b = (np.vstack([v == 0, v == 1], dtype=np.float32) for v in (base.votes, aligned))
    both = (a.T @ b).astype(float)
    sizes = np.isin(theirs.votes, (0, 1)).sum(axis=0)
    match = both / np.maximum(a.sum(axis=0)[:, None] + sizes - both, 1)
    match *= base.motions["date"].to_numpy()[:, None] == theirs.motions["date"].to_numpy()

    votes, paired, used = base.votes.copy(), base.motions["paired"].to_numpy(copy=True), set()
    for i, j in sorted(np.argwhere(match > LEAST_MATCH).tolist(), key=lambda at: -match[*at]):
        if not paired[i] and j not in used:
            obstructed = (aligned[:, j] == OBSTRUCTION) & (votes[:, i] == ABSENT)
            # Of two namesakes, it was the one who had a seat that day.
            votes[obstructed & (base.affiliations[:, i] != NO_PARTY), i] = OBSTRUCTION
            paired[i] = True
            used.add(j)
    return replace(base, votes=votes, motions=base.motions.assign(paired=paired))


def _assemble(congressbr: Path, open_data: Path, *basometro: Path) -> RollCalls:
    votes = _congressbr(congressbr)
    votes = _restore_obstructions(votes, _open_data(open_data), votes.members.index)
    terms = pd.concat(map(_basometro, basometro[::2], basometro[1::2], strict=True))
    votes = _restore_obstructions(votes, terms, _capitals(votes.members["name"]))
    independent = votes.affiliations == votes.parties.index(INDEPENDENT)
    return replace(
        votes,
        affiliations=np.where(independent, NO_PARTY, votes.affiliations),
        members=votes.members.replace({"party": {INDEPENDENT: np.nan}}),
    )


def _congressbr(path: Path) -> RollCalls:
    rows = read_r_frame(path)
    # Rows without a deputy's id belong to votes of the Senate.
    rows = rows[rows["vote_date"].dt.year.isin(YEARS) & (rows["legislator_id"] != "")]
    parties, years = rows["legislator_party"].replace(ALIASES), rows["vote_date"].dt.year
    for old, (new, year) in RENAMED.items():
        parties = parties.mask((parties == old) & (years >= year), new)
    long = {
        "member": rows["legislator_id"],
        "name": rows["legislator_name"],
        "party": parties,
        "roll_call": rows["rollcall_id"],
        "date": rows["vote_date"],
        "vote": rows["legislator_vote"].map({1: "yes", 0: "no"}),
    }
    votes = RollCalls.from_long(pd.DataFrame(long), OPTIONS)
    ballots = votes.motions.assign(votes=[column.tobytes() for column in votes.votes.T])
    # Secret ballots have no votes, and a roll call on two bills is listed under each.
    votes = votes.with_motions(votes.present.any(axis=0) & ~ballots.duplicated())
    return replace(votes, motions=votes.motions.assign(paired=False))


def _open_data(path: Path) -> pd.DataFrame:
    rows = read_r_frame(path)
    times = rows.groupby("id_votacao")["data_hora_voto"]
    long = {
        "member": rows["deputado_id"].astype(str),
        "roll_call": rows["id_votacao"],
        "date": times.transform("min").str[:10],
        "vote": _capitals(rows["voto"]).map(VOTES),
    }
    return pd.DataFrame(long)[times.transform("size") > LARGEST_COMMITTEE]


def _basometro(votes: Path, motions: Path) -> pd.DataFrame:
    rows = pd.read_csv(votes, sep=";")
    days = pd.read_csv(motions, sep=";", dtype=str, index_col="ID_VOTACAO")["DATA"]
    long = {
        "member": _capitals(rows["POLITICO"]),
        "roll_call": rows["ID_VOTACAO"],
        "date": rows["ID_VOTACAO"].map(pd.to_datetime(days.str.zfill(6), format="%y%m%d")),
        "vote": rows["VOTO"].map(VOTES),
    }
    return pd.DataFrame(long)


def _listed(path: Path) -> pd.Series:
    votes = pd.read_csv(path, sep=";", parse_dates=["datInicio"])
    return votes["datInicio"][
        votes["plenVotacaoTipo"].str.startswith("Nominal")
    ].dt.year.value_counts()


def _capitals(text: pd.Series) -> pd.Series:
    return text.str.normalize("NFKD").str.encode("ascii", "ignore").str.decode("ascii").str.upper()
