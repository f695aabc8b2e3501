tiny: {congresses: [106]}
other: {congresses: [119], opinion: nokken_poole_dim1, nudge: 0.02}
