tiny: {votes: tests/notebooks/own/votes.csv}
given:
  draws: {votes: null, draws: 0}
  options: {votes: null, draws: 0}
  layout: {votes: tests/notebooks/own/votes.xlsx, layout: {sheet: spring}}
  attendance: {absent: [abstain]}
  # A ring has several best divisions, so the seed picks one.
  seed: {votes: tests/notebooks/own/ring.csv, min_similarity: 0.7}
other:
  votes: tests/notebooks/own/ring.csv
  members: tests/notebooks/own/members.csv
  rollcalls: tests/notebooks/own/rollcalls.csv
  member: seat
  rollcall: item
  vote: paper
  party: bloc
  date: term
  options: ["yes", "no", absent]
  absent: [abstain]
  layout: {sheet: autumn}
  attendance: 1
  min_similarity: 0.5
  percentile: 20
  overlap: 0.9
  draws: 5
  seed: 1
