{congress: 113, count: 5, additions: 20, seed: 0}
