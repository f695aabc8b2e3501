"""The short way from a long table of votes to each year's strong-tie communities.

It checks nothing, takes the overlap as given, and prints only the last year's modularity.

Usage: votes_to_communities.py pandas|arrow VOTES
"""

import sys

import numpy as np
from scipy import sparse
from sknetwork.clustering import Louvain, get_modularity

library, file = sys.argv[1:]
NAMES = ["member", "rollcall", "vote", "date"]
if library == "pandas":
    import pandas as pd

    table = pd.read_csv(file, engine="pyarrow", usecols=NAMES)
    (member, _), (rollcall, _), (vote, words), (day, days) = (table[n].factorize() for n in NAMES)
else:
    import pyarrow as pa
    from pyarrow import csv

    types = dict.fromkeys(NAMES, pa.dictionary(pa.int32(), pa.string()))
    options = csv.ConvertOptions(column_types=types, include_columns=NAMES)
    columns = [c.combine_chunks() for c in csv.read_csv(file, convert_options=options).columns]
    member, rollcall, vote, day = (column.indices.to_numpy() for column in columns)
    words, days = (column.dictionary.to_pylist() for column in columns[2:])

votes = np.full((member.max() + 1, rollcall.max() + 1), -1, np.int8)
votes[member, rollcall] = vote
years = np.empty(votes.shape[1], int)
years[rollcall] = np.array([int(str(text)[:4]) for text in days])[day]
options = [code for code, word in enumerate(words) if word != "absent"]
for year in np.unique(years):
    window = votes[:, years == year]
    window = window[np.isin(window, options).mean(axis=1) >= 2 / 3]
    cast = [(window == option).astype(np.float32) for option in options]
    present = sum(cast)
    agreement = sum(each @ each.T for each in cast) / (present @ present.T)
    np.fill_diagonal(agreement, 0)
    joined = (agreement >= 0.8).astype(np.float32)
    shared, degrees = joined @ joined, joined.sum(axis=1)
    overlap = shared / np.maximum(degrees + degrees[:, None] - shared - 2, 1)
    for kept in joined, joined * (overlap >= 0.3):
        network = sparse.csr_matrix(agreement * kept)
        modularity = get_modularity(network, Louvain(return_probs=False).fit_predict(network))
print(modularity)
