tiny: {years: [2010]}
other: {years: [2012]}
