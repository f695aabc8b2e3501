# Every parameter of version 1, as a reader's file may hold it.
definition: {side: 4, nodes: 200, seed: 0}
synthetic:
  nodes: 1000
  blocks: 8
  mu: [0.0, 0.2, 0.4, 0.6, 0.8]
  p_out: [0.0085, 0.0024, 0.0012, 0.0006, 0.0003]
  band: [7, 5, 4, 3, 2]
  grid_p_out: [0.0085, 0.0042, 0.0024, 0.0012, 0.0006, 0.0003]
  grid_band: [7, 6, 5, 4, 3, 2, 1]
  runs: 25
  seed: 0
edge_cases:
  sizes: [200, 400, 800, 1600, 3200]
  clique: 50
  nodes: 1680
  runs: 10
  seed: 0
twitter:
  networks: [obamacare, gun_control, abortion, vp_debate, second_debate, 
      election]
  scores: null
  seed: 0
house:
  congresses: [116, 117]
  opinion: nominate_dim1
  threshold: null
  nudge: 0.01
  chamber: House
  live: false
communities:
  countries: [BR, US]
  years: [2016, 2017]
  attendance: 0.6666666666666666
  percentiles: {BR: 90, US: 55}
  drawn: [2005, 2015]
  seed: 0
  live: false
strong_ties:
  countries: [BR, US]
  years: [2016, 2017]
  attendance: 0.6666666666666666
  percentiles: {BR: 90, US: 55}
  overlap_ranges:
    BR: [0.4, 0.55]
    US: [0.1, 0.55]
  overlap: null
  drawn: 2017
  seed: 0
  live: false
temporal:
  countries: [BR, US]
  years: [2016, 2017]
  attendance: 0.6666666666666666
  percentiles: {BR: 90, US: 55}
  overlap_ranges:
    BR: [0.4, 0.55]
    US: [0.1, 0.55]
  overlap: null
  drawn: [2015, 2016, 2017]
  seed: 0
  live: false
robustness:
  congresses: [115, 116]
  shifts: [-0.05, -0.02, 0.02, 0.05]
  fixed_thresholds: [0.6]
  years: [2016, 2017]
  attendances: [0.5, 0.3333333333333333]
  percentiles: [55, 75, 90]
  overlaps: [0.1, 0.4, 0.55]
  seeds: [0, 1, 2, 3]
beyond:
  debates: [obamacare, gun_control, abortion, vp_debate, second_debate, election]
  nodes: 500
  shuffles: 199
  congresses: [116, 117]
  rivals: [113, 114]
  noise: 0.2
  draws: 12
  trials: 30
  years: [2016, 2017]
  seed: 0
your_network:
  graph: null
  opinions: null
  opinion: null
  labels: {}
  scale: null
  weight: null
  unweighted: false
  combine: null
  drop_missing: false
  largest_component: false
  layout: {source: a, target: b, node: c, header: true, separator: ;, encoding: 
      utf-8, sheet: S}
  noise: null
  top: 0
  seed: 0
your_legislature:
  votes: null
  members: null
  rollcalls: null
  member: null
  rollcall: null
  vote: null
  party: null
  date: null
  options: []
  absent: []
  layout: {}
  attendance: 0.6666666666666666
  min_similarity: 0.8
  percentile: null
  overlap: null
  draws: 20
  seed: 0
