tiny: {votes: tests/notebooks/own/votes.csv}
other:
  votes: tests/notebooks/own/ring.csv
