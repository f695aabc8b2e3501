people: 120
rudeness: 3.0
trials: 400
groups: [1, 2, 3, 4, 5, 6]
shuffles: 9999
seed: 0
