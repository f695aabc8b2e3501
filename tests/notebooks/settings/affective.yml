tiny: {people: 40, trials: 2, groups: [5], shuffles: 19}
other: {people: 48, rudeness: 30.0, trials: 3, groups: [1], shuffles: 39, seed: 1}
given:
  rudeness: {trials: 6}
