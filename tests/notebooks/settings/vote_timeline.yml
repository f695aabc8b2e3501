tiny: {congresses: [113], draws: 2, trials: 1, years: [2010]}
other:
  congresses: [112]
  rivals: [114, 112]
  draws: 3
  trials: 2
  years: [2012]
  seed: 1
