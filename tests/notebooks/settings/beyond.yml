tiny:
  debates: [obamacare]
  nodes: 160
  shuffles: 9
  congresses: [113]
  draws: 2
  trials: 1
  years: [2010]
other:
  debates: [gun_control]
  nodes: 200
  shuffles: 19
  congresses: [112]
  rivals: [114, 112]
  noise: 0.1
  draws: 3
  trials: 2
  years: [2012]
  seed: 1
