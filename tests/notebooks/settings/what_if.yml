tiny: {count: 2, additions: 1}
other: {congress: 90, count: 3, additions: 2, seed: 1}
