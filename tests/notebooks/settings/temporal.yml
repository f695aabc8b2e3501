tiny: {countries: [BR], years: [2003, 2004, 2005], drawn: [2004, 2005]}
other:
  countries: [US]
  years: [2004, 2005]
  attendance: 0.5
  percentiles: {BR: 80}
  overlap_ranges: {BR: [0.2, 0.3]}
  overlap: 0.2
  drawn: [2003, 2004]
  seed: 1
  live: true
given:
  live: {countries: [US], years: [2022, 2025]}
