"""Random votes, written in each supported way and among distracting columns."""

import numpy as np
import pandas as pd
import pyreadr
import pyreadstat
import pytest

from polarbook.errors import InputError
from polarbook.readers.votes import read_votes

SPELLINGS = [["yes", "no", ""], ["Y", "N", "NA"], ["1", "0", ""], ["Sim", "Não", "Ausente"]]
SAVERS = {
    ".csv": lambda frame, path: frame.to_csv(path, index=False),
    ".txt": lambda frame, path: frame.to_csv(path, sep="\t", encoding="utf-16"),
    ".csv.gz": lambda frame, path: frame.to_csv(path, sep=";", index=False),
    ".parquet": lambda frame, path: frame.to_parquet(path),
    ".feather": lambda frame, path: frame.to_feather(path),
    ".dta": lambda frame, path: frame.to_stata(path, write_index=False, version=118),
    ".sav": lambda frame, path: pyreadstat.write_sav(frame, path),
    ".rds": lambda frame, path: pyreadr.write_rds(path, frame.astype(object)),
    ".xlsx": lambda frame, path: frame.to_excel(path, index=False),
}


def distracted(rng, frame, subject, names):
    """Add a column or two with a random value for each subject, at either end."""
    codes, distinct = pd.factorize(frame[subject])
    n = len(distinct)
    values = {
        "id": rng.permutation(n) + 1,
        "year": rng.integers(1950, 1990, n),
        "timestamp": [f"2024-05-{day}" for day in rng.integers(13, 29, n)],
        "group": rng.choice(["x", "y", "z"], n),
        "retired": rng.choice(["yes", "no"], n),
        "cabinet": rng.integers(2, size=n),
        "position": rng.choice(["Whip", "Chair"], n),
        "country": rng.choice(["NO", "SI", "FR"], n),
        "seat": rng.permutation(n) + 1,
    }
    for name in rng.choice(names, rng.integers(1, 3), replace=False).tolist():
        if name not in frame:
            frame.insert(rng.choice([0, frame.shape[1]]), name, np.asarray(values[name])[codes])
    return frame


def attempt(seed, folder):
    """Write a random legislature and read it back. Return whether that needed no option."""
    rng = np.random.default_rng(seed)
    n, m = rng.integers(6, 12, 2)
    votes = rng.choice([0, 1, -1], (n, m), p=[0.45, 0.45, 0.1])
    votes[0], votes[1] = 0, 1
    ids = [f"M{k:02}" for k in range(n)] if rng.random() < 0.5 else [*map(str, range(1, n + 1))]
    seats = pd.DataFrame({"member": ids, "party": rng.permutation(np.resize(["L", "R"], n))})
    days = pd.date_range("2018-11-13", periods=m, freq="31D")
    written = days.strftime(["%Y-%m-%d", "%d/%m/%Y", "%d %b %Y"][rng.integers(3)])
    listing = pd.DataFrame({"rollcall": [f"r{k}" for k in range(m)], "date": written})
    cells = pd.DataFrame(np.array(SPELLINGS[rng.integers(4)])[votes], ids, listing["rollcall"])
    cells = cells.rename_axis("member")

    def saved(frame, name):
        frame = frame.sample(frac=1, random_state=rng).reset_index(drop=True)
        # Stata and SPSS have no columns named by a number.
        barred = [".dta", ".sav"] if "1" in frame else []
        suffix = rng.choice([form for form in [*SAVERS, ""] if form not in barred])
        if suffix:
            SAVERS[suffix](frame, folder / f"{name}{suffix}")
        return folder / f"{name}{suffix}" if suffix else frame

    of_members = ["id", "year", "group", "retired", "cabinet", "position", "country", "seat"]
    of_rollcalls = ["id", "year", "timestamp", "retired", "cabinet", "seat"]
    shape = rng.choice(["long", "joined", "wide", "transposed"])
    if shape == "wide":
        table = distracted(rng, seats.join(cells, on="member"), "member", of_members)
    elif shape == "transposed":
        table = distracted(rng, listing.join(cells.T, on="rollcall"), "rollcall", of_rollcalls)
    else:
        table = cells.stack().rename("vote").reset_index()
        table = table.merge(seats).merge(listing) if shape == "long" else table
        subject, names = [("member", of_members), ("rollcall", of_rollcalls)][rng.integers(2)]
        table = distracted(rng, table, subject, names)
    files = {}
    if shape in ("joined", "transposed"):
        files["members"] = saved(distracted(rng, seats.copy(), "member", of_members), "m")
    if shape in ("joined", "wide"):
        files["rollcalls"] = saved(distracted(rng, listing.copy(), "rollcall", of_rollcalls), "r")
    source, was_plain = saved(table, "v"), True
    try:
        found, _ = read_votes(source, **files)
    except InputError:
        said = {
            "party": "party",
            "date": "date",
            "ignore": [*{*table} & {*of_members, *of_rollcalls}],
        }
        said |= {} if shape == "transposed" else {"member": "member"}
        said |= {} if shape == "wide" else {"rollcall": "rollcall"}
        said |= {"vote": "vote"} if "vote" in table else {}
        found, _ = read_votes(source, **files, **said)
        was_plain = False
    assert sorted(found.members.index) == sorted(ids), seed
    found = found.with_members(found.members.index.get_indexer(ids))
    assert found.votes.tolist() == votes.tolist(), seed
    assert found.members["party"].tolist() == seats["party"].tolist(), seed
    assert found.motions["date"].tolist() == days.tolist(), seed
    return was_plain


def test_the_answer_is_the_clean_one_or_a_refusal_that_options_settle(tmp_path):
    were_plain = [attempt(seed, tmp_path) for seed in range(40)]
    assert 0.2 < np.mean(were_plain) < 1


@pytest.mark.parametrize("seed", range(9))
def test_published_formats_give_the_clean_answer(seed, tmp_path):
    rng = np.random.default_rng(seed)
    n, m = rng.integers(6, 12, 2)
    votes = rng.choice([0, 1, -1], (n, m), p=[0.45, 0.45, 0.1])
    votes[0], votes[1] = 0, 1
    people, party = 20_001 + np.arange(n), rng.choice([100, 200], n)
    days = pd.date_range("2019-02-13", periods=m, freq="31D").astype(str)
    row, column = np.indices(votes.shape).reshape(2, -1)
    casts = np.array([1, 4, 7])[votes] + rng.integers(3, size=votes.shape)

    def save(name, columns, **options):
        frame = pd.DataFrame(columns).sample(frac=1, random_state=rng)
        frame = distracted(rng, frame, frame.columns[0], ["retired", "cabinet", "seat", "country"])
        frame.to_csv(tmp_path / name, index=False, **options)
        return tmp_path / name

    part = {"congress": 116, "chamber": "House"}
    save("H116_members.csv", {"icpsr": people, "party_code": party, **part})
    save("H116_rollcalls.csv", {"rollnumber": range(1, m + 1), "date": days, **part})
    if seed % 3 == 0:
        long = {"icpsr": people[row], "rollnumber": column + 1, "cast_code": casts.ravel()}
        source = save("H116_votes.csv", long | part)
    elif seed % 3 == 1:
        lines = [
            f"116{icpsr}41 1ALABAMA {code}01{'NAME':11}{''.join(map(str, cast))}\n"
            for icpsr, code, cast in zip(people, party, casts, strict=True)
        ]
        (source := tmp_path / "H116_votes.ord").write_text("".join(rng.permutation(lines)))
    else:
        ids = np.array([f"2200{k}-7" for k in range(m)])
        save("votacoes-2019.csv", {"id": ids, "data": days, "siglaOrgao": "PLEN"}, sep=";")
        long = {
            "idVotacao": ids[column],
            "deputado_id": people[row],
            "voto": np.array(["Sim", "Não", "Abstenção"])[votes].ravel(),
            "deputado_siglaPartido": np.where(party == 100, "Democrat", "Republican")[row],
        }
        source = save("votacoesVotos-2019.csv", long, sep=";", encoding="utf-8-sig")
    found, _ = read_votes(source)
    assert found.votes.tolist() == votes.tolist()
    assert (found.members["party"] == "Democrat").tolist() == (party == 100).tolist()
    assert found.motions["date"].astype(str).tolist() == days.tolist()
