"""The short way from two files to delta. It checks nothing, and does not bound its error.

Usage: edges_to_delta.py pandas|arrow EDGES OPINIONS
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import cg

library, edges_file, opinions_file = sys.argv[1:]
if library == "pandas":
    import pandas as pd

    edges, people = (pd.read_csv(file, engine="pyarrow") for file in (edges_file, opinions_file))
    codes = pd.concat([people["node"], edges["source"], edges["target"]]).factorize()[0]
    source, target = codes[len(people) :].reshape(2, -1)
else:
    from pyarrow import compute, csv

    edges, people = map(csv.read_csv, (edges_file, opinions_file))
    with ThreadPoolExecutor(2) as threads:
        found = threads.map(lambda ends: compute.index_in(ends, people["node"]), edges.columns)
        source, target = (ends.to_numpy() for ends in found)

b = people["opinion"].to_numpy() - people["opinion"].to_numpy().mean()
ends = np.append(source, target), np.append(target, source)
adjacency = sparse.csr_array((np.ones(2 * len(source), bool), ends), (len(b), len(b))).astype(float)
degrees = adjacency.sum(axis=1)
# The energy's error is about the square of the residual's, so this gives eight digits.
x, _ = cg(sparse.diags_array(degrees) - adjacency, b, rtol=1e-4, M=sparse.diags_array(1 / degrees))
print(np.sqrt(b @ x))
