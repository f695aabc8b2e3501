tiny: {congresses: [113]}
other: {congresses: [112], opinion: nokken_poole_dim1, threshold: 0.58, nudge: 0.02, chamber: Senate, live: true}
given:
  live: {congresses: [119]}
