tiny: {networks: [obamacare]}
# The folder holds an invented network, and its path is from the root of the repository.
other: {networks: [gun_control], scores: tests/notebooks/scores, seed: 1}
