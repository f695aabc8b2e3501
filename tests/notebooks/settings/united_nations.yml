tiny: {years: [1960, 1961], other_thresholds: []}
other:
  years: [2018, 2018]
  min_similarity: 0.9
  other_thresholds: [0.7]
  country: India
  draws: 0
  seed: 1
