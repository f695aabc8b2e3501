years: [1946, 2020]
min_similarity: 0.8
other_thresholds: [0.7, 0.9]
country: United States
draws: 100
seed: 0
