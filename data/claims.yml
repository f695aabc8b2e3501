# Every checkable statement of the two papers, in our words. Verdicts are never written here:
# each chapter records a value under the claim's id, and the test below is applied to it.
#
#   id, chapter, paper, where   which claim, which chapter measures it, and where it stands
#   statement                   what the paper says
#   measure                     what the chapter records
#   one test, of:
#     equals                    the published value, or a list of them
#     at_least, at_most         limits on every recorded value
#     order                     increasing or decreasing
#     unavailable               why the data at hand cannot check it
#   tolerance, reason           the absolute slack (0 unless given), and where it comes from
#   account                     for a claim that differs, what was tried

- id: definition-plain
  chapter: definition
  paper: hohmann
  where: Fig. 2
  statement: In plain Euclidean space, b and c both lie the square root of 2 from a.
  measure: the two distances
  equals: [1.414214, 1.414214]
  tolerance: 1.0e-6
  reason: The values are exact, so only rounding is allowed.

- id: definition-generalized
  chapter: definition
  paper: hohmann
  where: Fig. 2
  statement: On a path of three nodes, b lies 1 from a, and c the square root of 2.
  measure: the two generalized distances
  equals: [1, 1.414214]
  tolerance: 1.0e-6
  reason: The values are exact, so only rounding is allowed.

- id: definition-resistance
  chapter: definition
  paper: hohmann
  where: Analytical approach
  statement: With two opposed opinion holders, delta is the root of their effective resistance.
  measure: the resistance over delta squared, on a simulated network
  equals: 1
  tolerance: 1.0e-6
  reason: An identity must hold up to the solver's error.

- id: definition-commute
  chapter: definition
  paper: hohmann
  where: Analytical approach
  statement: Effective resistance is proportional to the length of a random walk's round trip.
  measure: the expected round trip over twice the number of edges, divided by the resistance
  equals: 1
  tolerance: 1.0e-6
  reason: An identity must hold up to the solver's error.

- id: definition-pairs
  chapter: definition
  paper: hohmann
  where: Analytical approach
  statement: For balanced sides, delta squared is the mean resistance between opponents less that between allies.
  measure: that difference over delta squared, on a simulated network
  equals: 1
  tolerance: 1.0e-6
  reason: An identity must hold up to the solver's error.

- id: definition-grid
  chapter: definition
  paper: hohmann
  where: Fig. 9
  statement: The grid with two opposed corners scores 2.95.
  measure: delta on the 4 by 4 grid
  equals: 2.95
  tolerance: 0.005
  reason: The paper gives two decimals.

- id: definition-settling
  chapter: definition
  paper: hohmann
  where: Fig. 9
  statement: The grid reaches agreement between times 8 and 9.
  unavailable: The main text does not say how small a spread counts as agreement, and a suitable choice gives any time at all. The chapter shows how much spread is left by then.

- id: definition-covariance
  chapter: definition
  paper: hohmann
  where: Section S5
  statement: Delta can be read as a covariance on the network.
  unavailable: We could not consult the supplement, so we do not know the authors' formula. The chapter derives and checks a covariance reading of its own.

- id: synthetic-opinion-rises
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: "Delta rises as opinions move apart on a random graph."
  measure: "mean delta in panels A to E"
  order: increasing
  reason: "An ordering is stated, so every step must rise."
- id: synthetic-opinion-factor
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: "Delta grows almost fourfold from the first panel to the last."
  measure: "mean delta in E over that in A"
  at_least: 3.5
  at_most: 4
  tolerance: 0.1
  reason: "Almost 4 is read as 3.5 to 4. The tolerance is about three standard errors of the ratio."
- id: synthetic-opinion-rivals-blind
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: "Neither assortativity nor random walk controversy differs significantly between panels."
  measure: "the largest z-score between any two panel means, for each of the two"
  at_most: 3.02
  reason: "This is the two-sided 5% limit for twenty comparisons."
  account: "One comparison of assortativity falls just past the limit. By construction its expected value is the same in every panel, so this is the false alarm that such a test gives one time in twenty, and no evidence against the paper. We kept our first seed and limit."
- id: synthetic-opinion-assortativity-zero
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: "A random graph has no assortativity on average."
  measure: "mean assortativity in panels A to E"
  equals: [0, 0, 0, 0, 0]
  tolerance: 0.01
  reason: "About three standard errors for 25 graphs of 4,250 edges."
- id: synthetic-opinion-plots-see
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: "The neighbour map and the influence plot show the change in opinions."
  measure: "the separation of panels A and E, for each of the two"
  at_least: 2
  reason: "The paper judges by eye. We count a change as visible when it is twice the difference between two single runs."
- id: synthetic-structure-edges
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "All five networks have the same expected number of edges."
  measure: "mean edges in panels B to E over that in A"
  equals: [1, 1, 1, 1]
  tolerance: 0.02
  reason: "One per cent for a p_in given to two digits, and one for sampling."
  account: "We use the p_in values of the authors' scripts, which give two panels a few per cent more edges. Extra edges lower delta, so the paper's conclusion is not flattered."
- id: synthetic-structure-rises
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "Delta rises as communities separate."
  measure: "mean delta in panels A to E"
  order: increasing
  reason: "An ordering is stated, so every step must rise."
- id: synthetic-structure-factor
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "Delta grows about fivefold from the first panel to the last."
  measure: "mean delta in E over that in A"
  equals: 5
  tolerance: 0.5
  reason: "The factor is given to one digit."
- id: synthetic-structure-assortativity
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "Assortativity tells the five networks apart."
  measure: "mean assortativity in panels A to E"
  order: increasing
  reason: "An ordering is stated, so every step must rise."
- id: synthetic-structure-assortativity-jump
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "Assortativity's first step is over three times its remaining rise."
  measure: "the rise from A to B over that from B to E"
  at_least: 3
  reason: "The paper states the limit."
- id: synthetic-structure-plots-jump
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "The neighbour map and the influence plot also react mostly to the first step."
  measure: "the distance between the mean plots of A and B over that between B and E, for each of the two"
  at_least: 1
  reason: "No number is given, so the first step need only outweigh the other three."
- id: synthetic-structure-rwc
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: "Random walk controversy follows the separation of communities."
  measure: "mean controversy in panels A to E"
  order: increasing
  reason: "An ordering is stated, so every step must rise."
- id: synthetic-interplay-rises
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: "Delta rises as communities keep only their nearest neighbours in opinion."
  measure: "mean delta in panels A to E"
  order: increasing
  reason: "An ordering is stated, so every step must rise."
- id: synthetic-interplay-factor
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: "Delta grows threefold from the first panel to the last."
  measure: "mean delta in E over that in A"
  equals: 3
  tolerance: 0.5
  reason: "The factor is given to one digit."
- id: synthetic-interplay-assortativity-high
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: "Assortativity stays near 1 and changes only in its second digit."
  measure: "mean assortativity in panels A to E"
  at_least: 0.9
  at_most: 1
  reason: "The first digit must be 9 throughout."
- id: synthetic-interplay-rwc-overlap
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: "Random walk controversy in panels A and B overlaps within one standard deviation."
  measure: "the top of A's range less the bottom of B's"
  at_least: 0
  reason: "The ranges must touch."
- id: synthetic-interplay-rivals-follow
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: "Assortativity and random walk controversy still capture the interplay reasonably well."
  measure: "the separation of panels A and E, for each of the two"
  at_least: 2
  reason: "The paper judges by eye. We count a change as visible when it is twice the difference between two single runs."
- id: synthetic-interplay-plots-blind
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: "The neighbour map and the influence plot barely change."
  measure: "the separation of panels A and E, for each of the two"
  at_most: 2
  reason: "The paper judges by eye. We count a change as visible when it is twice the difference between two single runs."
- id: synthetic-z-scores
  chapter: synthetic
  paper: hohmann
  where: Results
  statement: "All mean deltas of a figure differ, with a z-score of at least 3.4."
  measure: "the smallest z-score between two panel means, in each of Figs 3 to 5"
  at_least: 3.4
  reason: "The paper does not define its z-score. The values that it compares are means, so we use standard errors; the chapter also gives the stricter figure for single runs."
- id: synthetic-only-delta
  chapter: synthetic
  paper: hohmann
  where: Results
  statement: "Delta alone responds to opinion, structure and their interplay."
  measure: "how many of the three delta responds to, and how many rivals respond to all"
  equals: [3, 0]
  reason: "The paper judges by eye. We count a change as visible when it is twice the difference between two single runs."
- id: synthetic-grid-smooth
  chapter: synthetic
  paper: hohmann
  where: Section S3
  statement: "Delta varies smoothly over all the simulated parameter values."
  measure: "steps of the grid towards more polarization on which mean delta falls by over 3.7 standard errors"
  equals: 0
  reason: "We read smoothly as without reversals. The limit is the one-sided 5% level for some 500 steps."
- id: synthetic-printed-values
  chapter: synthetic
  paper: hohmann
  where: Figs 3 to 5, Table S1
  statement: "The means and standard deviations printed in the figures and the table."
  unavailable: "We had the paper's text, but neither its figure images nor its supplement."

- id: edge-cases-unbounded
  chapter: edge_cases
  paper: hohmann
  where: Formulation
  statement: "Delta has no upper limit."
  measure: "the exponent of delta in the number of edges, on paths with opposite ends"
  at_least: 0.1
  reason: "Any lasting power-law growth is unbounded; we treat exponents under 0.1 as flat."
- id: edge-cases-scale-density
  chapter: edge_cases
  paper: hohmann
  where: Section S2
  statement: "Delta does not depend on size, when two cliques grow with a fixed share of edges between them."
  measure: "the exponent of delta in the number of nodes, at fixed density"
  equals: 0
  tolerance: 0.1
  reason: "An exponent within 0.1 of 0 changes delta by about a quarter over a tenfold range of sizes; the paper gives no precision."
- id: edge-cases-scale-degree
  chapter: edge_cases
  paper: hohmann
  where: Twitter debates
  statement: "Size alone cannot account for differences in delta between networks."
  measure: "the exponent of delta in the number of nodes, at fixed mean degree"
  equals: 0
  tolerance: 0.1
  reason: "An exponent within 0.1 of 0 changes delta by about a quarter over a tenfold range of sizes; the paper gives no precision."
  account: "The authors' experiment holds density fixed, and there their result stands. If each person keeps the same number of contacts instead, delta grows about as the root of the number of people."
- id: edge-cases-majority
  chapter: edge_cases
  paper: hohmann
  where: Twitter debates
  statement: "Polarization is low when most people hold the same position, even an extreme one."
  measure: "mean delta as the minority grows through 1%, 10% and 50% of the network"
  order: increasing
  reason: "An ordering is stated, so every step must rise."
- id: edge-cases-diffusion
  chapter: edge_cases
  paper: hohmann
  where: Section S4
  statement: "Delta is proportional to the root of the time that opinions take to even out."
  measure: "the exponent of delta in the settling time, over block models with the same opinions"
  equals: 0.5
  tolerance: 0.1
  reason: "The relation is stated as a general tendency, so the exponent need only be right to one digit. One sentence omits the root; we follow the others."
- id: edge-cases-multipolar
  chapter: edge_cases
  paper: hohmann
  where: Section S6
  statement: "The values of the suggested measure for more than two poles."
  unavailable: "We had the method from the authors' scripts, but not the supplement that reports its values."
- id: edge-cases-uncertainty
  chapter: edge_cases
  paper: hohmann
  where: Section S7
  statement: "Known uncertainty in opinions gives upper and lower bounds on delta."
  unavailable: "We had neither the supplement's text nor a script for this section."

- id: twitter-obamacare
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "The Obamacare debate has a delta of 9.4405."
  measure: "delta on the authors' scores"
  equals: 9.4405
  tolerance: 0.00005
  reason: "Published to four decimals in Coscia's 2022 tutorial, with these files."
- id: twitter-gun-control
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "The gun control debate has a delta of 11.1718."
  measure: "delta on the authors' scores"
  equals: 11.1718
  tolerance: 0.00005
  reason: "Published to four decimals in Coscia's 2022 tutorial, with these files."
- id: twitter-abortion
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "The abortion debate tops the three, at a delta of about 17."
  unavailable: "We found opinion scores only for Obamacare and gun control."
- id: twitter-obamacare-spread
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "Most opinions on Obamacare are spread evenly over the spectrum."
  measure: "the overlap of their ten-bin histogram with a flat one"
  at_least: 0.5
  reason: "Most is read as over half."
- id: twitter-gun-control-extreme
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "Opinions on gun control diverge more than those on Obamacare."
  measure: "mu for Obamacare, then for gun control"
  order: increasing
  reason: "Mu is the paper's own estimate of the opinion component."
- id: twitter-gun-control-left
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "A vast majority in the gun control debate is left of centre."
  measure: "the share of negative scores"
  at_least: 0.667
  reason: "A vast majority is read as two thirds or more."
- id: twitter-debates-order
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "Polarization rises from Obamacare to gun control to abortion."
  measure: "delta on sides, in that order"
  order: increasing
  reason: "Only the ordering is tested, and with sides in place of the scores that we lack."
- id: twitter-elections-higher
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: "Both 2020 debates are more polarized than any network of Fig. 6."
  measure: "on sides, the highest delta of Fig. 6, then the lower of the two debates"
  order: increasing
  reason: "Only the ordering is tested, and with sides in place of the scores that we lack."
- id: twitter-election-day-lower
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: "Election day is less polarized than either debate."
  measure: "on sides, delta on election day, then the lower of the two debates"
  order: increasing
  reason: "Only the ordering is tested, and with sides in place of the scores that we lack."
- id: twitter-red-blue
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "Under 2% of edges join a red and a blue user, for Obamacare and for gun control."
  measure: "the share of edges between opinions of opposite sign"
  at_most: 0.02
  reason: "The paper states the limit."
  account: "The wording points to the sign of each opinion. Counted between two fitted blocks instead, the share is the published one, so that is probably what was meant."
- id: twitter-red-blue-abortion
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "In the abortion debate, 3% of edges join a red and a blue user."
  measure: "the share of edges between the two sides"
  equals: 0.03
  tolerance: 0.005
  reason: "The share is given to a whole per cent."
  account: "The wording points to the sign of each opinion. Counted between two fitted blocks instead, the share is the published one, so that is probably what was meant."
- id: twitter-between-camps
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "Read as edges between clusters, the share is under 2% for Obamacare and for gun control."
  measure: "the share of edges between two fitted blocks"
  at_most: 0.02
  reason: "The paper states the limit. We added this second reading after the first failed."
- id: twitter-between-camps-abortion
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "Read as edges between clusters, the share is 3% for abortion."
  measure: "the share of edges between two fitted blocks"
  equals: 0.03
  tolerance: 0.005
  reason: "The share is given to a whole per cent. We added this second reading after the first failed."
- id: twitter-between-camps-2020
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: "Under 1% of edges join the two clusters of each 2020 debate."
  measure: "the share of edges between two fitted blocks"
  at_most: 0.01
  reason: "The paper states the limit."
- id: twitter-abortion-balanced
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: "The two clusters of the abortion debate are of about equal size."
  measure: "the share of users in the smaller fitted block"
  at_least: 0.4
  reason: "About equal is read as no worse than 40 to 60."
- id: twitter-subcommunities
  chapter: twitter
  paper: hohmann
  where: Section S8
  statement: "Each camp of the abortion debate has sub-communities."
  measure: "for each camp, the Louvain communities of at least 5% of users that lie mostly in it"
  at_least: 2
  reason: "The paper fits a block model and gives no number; we use Louvain and ignore tiny groups."
- id: twitter-components-correlate
  chapter: twitter
  paper: hohmann
  where: Section S8
  statement: "The opinion and the structural component are correlated across the Twitter networks."
  unavailable: "We found opinion scores only for Obamacare and gun control. Two networks give no correlation."
- id: twitter-elections-extreme
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: "Opinions in the two 2020 debates lie towards the extremes."
  unavailable: "We found opinion scores only for Obamacare and gun control."
- id: twitter-election-day-spike
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: "Election day has a spike of near-neutral opinion, from links to the Associated Press."
  unavailable: "We have neither the scores nor the shared links of this network."

- id: house-early
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: Before the 98th Congress, the House scores about 1.
  measure: delta in each House from the 81st to the 97th
  at_least: 0.5
  at_most: 1.5
  reason: We read "about 1" as any value that rounds to 1. The 98th is where the paper starts the rise, so it is left out.

- id: house-rise
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: Polarization has been rising since the 98th Congress.
  measure: mean delta in Houses 81-97, 98-103, 104-109 and 110-116
  order: increasing
  reason: The claim is of a trend and not of every step, so we cut the later period into three near-equal parts.

- id: house-peak
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: The 113th House is the most polarized since the war.
  measure: the congress with the largest delta, from the 81st to the 116th
  equals: 113
  reason: A congress is named, so the match must be exact.

- id: house-maximum
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: At its highest, the House scores a little above 8.
  measure: the largest delta, from the 81st to the 116th
  at_least: 8
  at_most: 9
  reason: The paper gives only the whole part.

- id: house-connected
  chapter: house
  paper: hohmann
  where: Data collection
  statement: Every House network stays in one piece.
  measure: the number of disconnected networks, from the 81st to the 116th
  equals: 0
  reason: A count must match exactly.

- id: house-paths
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: Mean path lengths in the House run from roughly 1.5 to 1.95.
  measure: the smallest and the largest mean path length
  equals: [1.5, 1.95]
  tolerance: 0.05
  reason: The ends are given as approximate, the lower to one decimal.
  account: The lower end agrees, and our longest mean path is shorter than the paper's. Path length is sensitive to a few cross-party pairs near the threshold, so another release of the votes could move it. Table S4, which would show the House in question, was not available to us.

- id: house-short-paths
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: Members are on average fewer than two steps apart.
  measure: the mean path length of each House
  at_most: 2
  reason: The paper states the limit.

- id: house-moderates
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: Depending on the congress, 67% to 93% of scores lie within 0.5 of the centre.
  measure: the smallest and the largest such share among the members of a network
  equals: [0.67, 0.93]
  tolerance: 0.005
  reason: The paper gives whole percentages.
  account: The lower end agrees, and the upper end misses by less than one member in a hundred. Voteview re-estimates its scores between releases, which can move a few members across 0.5. Nothing in the paper's argument turns on it.

- id: house-cross-party
  chapter: house
  paper: hohmann
  where: Data collection
  statement: Ties across the parties were plentiful until the 98th Congress, and scarcer after.
  measure: mean cross-party edges in Houses 81-97, then 98-116
  order: decreasing
  reason: The paper gives a direction and no number.

- id: house-wings
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: With McGovern and Gaetz standing in for their parties, the 116th House scores 14.
  measure: delta on the 116th network with those two scores
  equals: 14
  tolerance: 0.5
  reason: The paper gives a whole number.
  account: We kept the network and replaced the scores, as the text describes. With two opinions, delta is proportional to their gap, so on our scores no one network gives both this value and the published one for the moderate pair. The authors may have had other scores, or changed the network too.

- id: house-centre
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: With McAdams and Fitzpatrick standing in for their parties, the 116th House scores 0.2.
  measure: delta on the 116th network with those two scores
  equals: 0.2
  tolerance: 0.05
  reason: The paper gives one decimal.
  account: The same experiment as for McGovern and Gaetz, and the same obstacle. Here our value is above the published one and there below it, so a common change of scale cannot explain both.

- id: house-most-moderate
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: McAdams and Fitzpatrick are the closest Democrat and Republican of the 116th House.
  measure: each one's score, less the most central score in their party
  equals: [0, 0]
  tolerance: 0.0005
  reason: Scores are published to three decimals.
