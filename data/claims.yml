# Every checkable statement of the two papers, in our words. Verdicts are never written here:
# each chapter records a value under the claim's id, and the test below is applied to it.
#
#   id, chapter, paper, where   which claim, which chapter measures it, and where it stands
#   statement                   what the paper says
#   headline                    true for a claim of the paper's abstract or conclusions, or for the
#                               main result to which they point; these are listed first
#   measure                     what the chapter records
#   one test, of:
#     equals                    the published value, or a list of them
#     at_least, at_most         limits on every recorded value
#     order                     increasing or decreasing
#     unavailable               why the data at hand cannot check it
#   tolerance, reason           the absolute slack (0 unless given), and where it comes from
#   account                     for a claim that differs, what was tried
#   cause                       for a claim that differs, what a computation in its chapter shows:
#     open_choices              it passes under another reading of a choice that the paper leaves
#                               open
#     other_data                changing the data closes the gap
#     chance                    it passes with other random draws
#     unexplained               none of these
#
# One standard turns both papers' words into tests:
#
#   - A printed number must match to its last digit, unless a stated source of noise allows more.
#   - "About x" allows 0.05 on a scale one unit wide, and otherwise 10%, but never less than the
#     plain number would.
#   - "Most" is more than half of the cases, and "all" is every case, each tested by itself.
#   - A statement with no such word is tested on the mean over the cases that it covers.
#   - A rise or fall with a setting must hold at every computed step, beyond any declared noise.
#   - One statement is one claim. Another way to measure it is recorded as a reading of that claim,
#     and does not change its verdict.

- id: definition-plain
  chapter: definition
  paper: hohmann
  where: Fig. 2
  statement: In plain Euclidean space, b and c both lie the square root of 2 from a.
  measure: the two distances
  equals: [1.414214, 1.414214]
  tolerance: 0.000001
  reason: The values are exact, so only rounding is allowed.

- id: definition-generalized
  chapter: definition
  paper: hohmann
  where: Fig. 2
  statement: On a path of three nodes, b lies 1 from a, and c the square root of 2.
  measure: the two generalized distances
  equals: [1, 1.414214]
  tolerance: 0.000001
  reason: The values are exact, so only rounding is allowed.

- id: definition-resistance
  chapter: definition
  paper: hohmann
  where: Analytical approach
  statement: With two opposed opinion holders, delta is the root of their effective resistance.
  measure: the resistance over delta squared, on a simulated network
  equals: 1
  tolerance: 0.000001
  reason: An identity must hold up to the solver's error.

- id: definition-commute
  chapter: definition
  paper: hohmann
  where: Analytical approach
  statement: Effective resistance is proportional to the length of a random walk's round trip.
  measure: the expected round trip over twice the number of edges, divided by the resistance
  equals: 1
  tolerance: 0.000001
  reason: An identity must hold up to the solver's error.

- id: definition-pairs
  chapter: definition
  paper: hohmann
  where: Analytical approach
  statement: For balanced sides, delta squared is the mean resistance between opponents minus that between allies.
  headline: true
  measure: that difference over delta squared, on a simulated network
  equals: 1
  tolerance: 0.000001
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
  measure: the time at which the standard deviation of opinions falls to 0.0002
  at_least: 8
  at_most: 9
  reason: The paper states the limits. It does not say what counts as agreement, so we take the value in the authors' script for section S4.
  cause: open_choices
  account: The time depends on how small a spread counts as agreement. With a standard deviation of 0.005 it is as published.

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
  statement: Delta rises as opinions move apart on a random graph.
  headline: true
  measure: mean delta in panels A to E
  order: increasing
  reason: An ordering is stated, so every step must rise.

- id: synthetic-opinion-factor
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: Delta grows almost fourfold from the first panel to the last.
  measure: mean delta in E over that in A
  at_least: 3.5
  at_most: 4
  tolerance: 0.1
  reason: Almost 4 is read as 3.5 to 4. The tolerance is about three standard errors of the ratio.

- id: synthetic-opinion-rivals-blind
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: Neither assortativity nor random walk controversy differs significantly between panels.
  measure: the largest z-score between any two panel means, for each of the two
  at_most: 3.02
  reason: This is the two-sided 5% limit for twenty comparisons.
  cause: chance
  account: One comparison of assortativity falls just past the limit. Five fresh sets of societies all pass, so this is a false alarm and no evidence against the paper. We kept our first seed and limit.

- id: synthetic-opinion-assortativity-zero
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: A random graph has no assortativity on average.
  measure: mean assortativity in panels A to E
  equals: [0, 0, 0, 0, 0]
  tolerance: 0.01
  reason: About three standard errors for 25 graphs of 4,250 edges.

- id: synthetic-opinion-plots-see
  chapter: synthetic
  paper: hohmann
  where: Fig. 3
  statement: The neighbour map and the influence plot show the change in opinions.
  measure: the separation of panels A and E, for each of the two
  at_least: 2
  reason: The paper judges by eye. We count a change as visible when it is twice the difference between two single runs.

- id: synthetic-structure-edges
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: All five networks have the same expected number of edges.
  measure: the expected number of edges in panels B to E over that in A
  equals: [1, 1, 1, 1]
  tolerance: 0.02
  reason: The authors' scripts give p_in to two digits, which allows one per cent, and p_out to one or two.
  cause: open_choices
  account: The paper does not print p_in. We use the values of the authors' scripts, which give two panels about 3% more edges. Solving for p_in makes the five equal.

- id: synthetic-structure-rises
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: Delta rises as communities separate.
  headline: true
  measure: mean delta in panels A to E
  order: increasing
  reason: An ordering is stated, so every step must rise.

- id: synthetic-structure-factor
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: Delta grows about fivefold from the first panel to the last.
  measure: mean delta in E over that in A
  equals: 5
  tolerance: 0.5
  reason: Around 5 is read as within 10%.

- id: synthetic-structure-assortativity
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: Assortativity tells the five networks apart.
  measure: mean assortativity in panels A to E
  order: increasing
  reason: An ordering is stated, so every step must rise.

- id: synthetic-structure-assortativity-jump
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: Assortativity's first step is over three times its remaining rise.
  measure: the rise from A to B over that from B to E
  at_least: 3
  reason: The paper states the limit.

- id: synthetic-structure-plots-jump
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: The neighbour map and the influence plot also react mostly to the first step.
  measure: the distance between the mean plots of A and B over that between B and E, for each of the two
  at_least: 1
  reason: No number is given, so the first step need only outweigh the other three.

- id: synthetic-structure-rwc
  chapter: synthetic
  paper: hohmann
  where: Fig. 4
  statement: Random walk controversy follows the separation of communities.
  measure: mean controversy in panels A to E
  order: increasing
  reason: An ordering is stated, so every step must rise.

- id: synthetic-interplay-rises
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: Delta rises as communities keep only their nearest neighbours in opinion.
  headline: true
  measure: mean delta in panels A to E
  order: increasing
  reason: An ordering is stated, so every step must rise.

- id: synthetic-interplay-factor
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: Delta grows threefold from the first panel to the last.
  measure: mean delta in E over that in A
  equals: 3
  tolerance: 0.5
  reason: The factor is given to one digit.

- id: synthetic-interplay-assortativity-high
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: Assortativity stays near 1 and changes only in its second digit.
  measure: mean assortativity in panels A to E
  at_least: 0.9
  at_most: 1
  reason: The first digit must be 9 throughout.

- id: synthetic-interplay-rwc-overlap
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: Random walk controversy in panels A and B overlaps within one standard deviation.
  measure: the top of A's range less the bottom of B's
  at_least: 0
  reason: The ranges must touch.

- id: synthetic-interplay-rivals-follow
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: Assortativity and random walk controversy still capture the interplay reasonably well.
  measure: the separation of panels A and E, for each of the two
  at_least: 2
  reason: The paper judges by eye. We count a change as visible when it is twice the difference between two single runs.

- id: synthetic-interplay-plots-blind
  chapter: synthetic
  paper: hohmann
  where: Fig. 5
  statement: The neighbour map and the influence plot barely change.
  measure: the separation of panels A and E, for each of the two
  at_most: 2
  reason: The paper judges by eye. We count a change as visible when it is twice the difference between two single runs.

- id: synthetic-z-scores
  chapter: synthetic
  paper: hohmann
  where: Results
  statement: All mean deltas of a figure differ, with a z-score of at least 3.4.
  measure: the smallest z-score between two panel means, in each of Figs 3 to 5
  at_least: 3.4
  reason: The paper does not define its z-score. The values that it compares are means, so we use standard errors; the chapter also gives two stricter readings.

- id: synthetic-only-delta
  chapter: synthetic
  paper: hohmann
  where: Results
  statement: Delta alone responds to opinion, structure and their interplay.
  headline: true
  measure: how many of the three delta responds to, and how many rivals respond to all
  equals: [3, 0]
  reason: The paper judges by eye. We count a change as visible when it is twice the difference between two single runs.

- id: synthetic-grid-smooth
  chapter: synthetic
  paper: hohmann
  where: Section S3
  statement: Delta varies smoothly over all the simulated parameter values.
  measure: steps of the grid towards more polarization on which mean delta falls by over 3.7 standard errors
  equals: 0
  reason: We read smoothly as without reversals. The limit is the one-sided 5% level for some 500 steps.

- id: synthetic-printed-values
  chapter: synthetic
  paper: hohmann
  where: Figs 3 to 5, Table S1
  statement: The means and standard deviations printed in the figures and the table.
  unavailable: We had the paper's text, but neither its figure images nor its supplement.

- id: edge-cases-unbounded
  chapter: edge_cases
  paper: hohmann
  where: Formulation
  statement: Delta has no upper limit.
  measure: the exponent of delta in the number of edges, on paths with opposite ends
  at_least: 0.1
  reason: Any lasting power-law growth is unbounded; we treat exponents under 0.1 as flat.

- id: edge-cases-scale-density
  chapter: edge_cases
  paper: hohmann
  where: Section S2
  statement: Delta does not depend on size, when two cliques grow with a fixed share of edges between them.
  measure: the exponent of delta in the number of nodes, at fixed density
  equals: 0
  tolerance: 0.1
  reason: An exponent within 0.1 of 0 changes delta by about a quarter over a tenfold range of sizes; the paper gives no precision.

- id: edge-cases-scale-degree
  chapter: edge_cases
  paper: hohmann
  where: Twitter debates
  statement: Size alone cannot account for differences in delta between networks.
  measure: the exponent of delta in the number of nodes, at fixed mean degree
  equals: 0
  tolerance: 0.1
  reason: An exponent within 0.1 of 0 changes delta by about a quarter over a tenfold range of sizes; the paper gives no precision.
  cause: open_choices
  account: The paper does not say what stays fixed as a network grows. Its experiment holds density fixed, and there its result stands. If each person keeps the same number of contacts instead, delta grows about as the root of the number of people.

- id: edge-cases-majority
  chapter: edge_cases
  paper: hohmann
  where: Twitter debates
  statement: Polarization is low when most people hold the same position, even an extreme one.
  measure: mean delta as the minority grows in eight steps from 1% to 50% of the network
  order: increasing
  reason: An ordering is stated, so every step must rise.

- id: edge-cases-diffusion
  chapter: edge_cases
  paper: hohmann
  where: Section S4
  statement: Delta is proportional to the root of the time that opinions take to even out.
  measure: the exponent of delta in the settling time, over 54 simulated societies
  equals: 0.5
  tolerance: 0.1
  reason: The relation is stated as a general tendency, with no precision, and we allow the exponent 0.1 as for size. One sentence omits the root; we follow the others.

- id: edge-cases-multipolar
  chapter: edge_cases
  paper: hohmann
  where: Section S6
  statement: The values of the suggested measure for more than two poles.
  unavailable: We had the method from the authors' scripts, but not the supplement that reports its values.

- id: edge-cases-uncertainty
  chapter: edge_cases
  paper: hohmann
  where: Discussion and Section S7
  statement: Known uncertainty in opinions gives upper and lower bounds on delta.
  headline: true
  unavailable: We had neither the supplement's text nor a script for this section.

- id: twitter-obamacare
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: The Obamacare debate has a delta of 9.4405.
  measure: delta on the authors' scores
  equals: 9.4405
  tolerance: 0.00005
  reason: Published to four decimals in Coscia's 2022 tutorial, with these files.

- id: twitter-gun-control
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: The gun control debate has a delta of 11.1718.
  measure: delta on the authors' scores
  equals: 11.1718
  tolerance: 0.00005
  reason: Published to four decimals in Coscia's 2022 tutorial, with these files.

- id: twitter-abortion
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: The abortion debate has a delta of about 17.
  unavailable: We found opinion scores only for Obamacare and gun control.

- id: twitter-obamacare-spread
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: Most opinions on Obamacare are spread evenly over the spectrum.
  measure: the overlap of their ten-bin histogram with a flat one
  at_least: 0.5
  reason: Most is read as over half.

- id: twitter-gun-control-extreme
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: Opinions on gun control diverge more than those on Obamacare.
  measure: mu for Obamacare, then for gun control
  order: increasing
  reason: Mu is the paper's own estimate of the opinion component.

- id: twitter-gun-control-left
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: A vast majority in the gun control debate is left of centre.
  measure: the share of negative scores
  at_least: 0.667
  reason: A vast majority is read as two thirds or more.

- id: twitter-debates-order
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: Polarization rises from Obamacare to gun control to abortion.
  headline: true
  measure: delta with each user at -1 or +1, in that order
  order: increasing
  reason: Only the ordering is tested, and with sides in place of the scores that we lack.

- id: twitter-elections-higher
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: Both 2020 debates are more polarized than any network of Fig. 6.
  headline: true
  measure: with each user at -1 or +1, the highest delta of Fig. 6, then the lower of the two debates
  order: increasing
  reason: Only the ordering is tested, and with sides in place of the scores that we lack.

- id: twitter-election-day-lower
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: Election day is less polarized than either debate.
  measure: with each user at -1 or +1, delta on election day, then the lower of the two debates
  order: increasing
  reason: Only the ordering is tested, and with sides in place of the scores that we lack.

- id: twitter-red-blue
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: Under 2% of edges join a red and a blue user, for Obamacare and for gun control.
  measure: the share of edges between opinions of opposite sign
  at_most: 0.02
  reason: The paper states the limit.
  cause: open_choices
  account: The wording points to the sign of each opinion. Counted between two fitted blocks instead, the share is the published one, so that is probably what was meant.

- id: twitter-red-blue-abortion
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: In the abortion debate, 3% of edges join a red and a blue user.
  measure: the share of edges between the two sides
  equals: 0.03
  tolerance: 0.005
  reason: The share is given to a whole per cent.
  cause: open_choices
  account: The wording points to the sign of each opinion. Counted between two fitted blocks instead, the share is the published one, so that is probably what was meant.

- id: twitter-between-camps-2020
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: Under 1% of edges join the two clusters of each 2020 debate.
  measure: the share of edges between two fitted blocks
  at_most: 0.01
  reason: The paper states the limit.

- id: twitter-abortion-balanced
  chapter: twitter
  paper: hohmann
  where: Fig. 6
  statement: The two clusters of the abortion debate are of about equal size.
  measure: the share of users in the smaller fitted block
  equals: 0.5
  tolerance: 0.05
  reason: About equal is read as within 0.05 of a half.

- id: twitter-subcommunities
  chapter: twitter
  paper: hohmann
  where: Section S8
  statement: Each camp of the abortion debate has sub-communities.
  measure: for each camp, the Louvain communities of at least 5% of users that lie mostly in it
  at_least: 2
  reason: The paper fits a block model and gives no number; we use Louvain and ignore tiny groups.

- id: twitter-components-correlate
  chapter: twitter
  paper: hohmann
  where: Section S8
  statement: The opinion and the structural component are correlated across the Twitter networks.
  unavailable: We found opinion scores only for Obamacare and gun control. Two networks give no correlation.

- id: twitter-elections-extreme
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: Opinions in the two 2020 debates lie towards the extremes.
  unavailable: We found opinion scores only for Obamacare and gun control.

- id: twitter-election-day-spike
  chapter: twitter
  paper: hohmann
  where: Fig. 7
  statement: Election day has a spike of near-neutral opinion, from links to the Associated Press.
  unavailable: We have neither the scores nor the shared links of this network.

- id: house-early
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: Before the 98th Congress, the House scores about 1.
  measure: mean delta in the Houses from the 81st to the 97th
  equals: 1
  tolerance: 0.5
  reason: The paper gives a whole number. The 98th is where it starts the rise, so it is left out; including it is a reading.

- id: house-rise
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: Polarization has been rising since the 98th Congress.
  headline: true
  measure: mean delta in Houses 81-97, 98-103, 104-109 and 110-116
  order: increasing
  reason: The claim is of a trend and not of every step, so we cut the later period into three near-equal parts.

- id: house-peak
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: The 113th House is the most polarized since the war.
  headline: true
  measure: the congress with the largest delta, from the 81st to the 116th
  equals: 113
  reason: A congress is named, so the match must be exact.

- id: house-maximum
  chapter: house
  paper: hohmann
  where: Fig. 8
  statement: At its highest, the House scores more than 8.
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
  tolerance: 0.15
  reason: The ends are given as approximate, so we allow 10% of the smaller.

- id: house-short-paths
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: Extreme members of the two communities are on average fewer than two steps apart.
  measure: the mean number of steps between the 20 most liberal and the 20 most conservative members, averaged over the Houses
  at_most: 2
  reason: The paper states the limit, and does not say who counts as extreme.
  cause: open_choices
  account: The paper infers this from the mean path between any two members, which is indeed under two steps. The two wings are farther apart than that, whether they have 5, 20 or 100 members.

- id: house-moderates
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: Depending on the congress, 67% to 93% of scores lie within 0.5 of the centre.
  measure: the smallest and the largest such share among the members of a network
  equals: [0.67, 0.93]
  tolerance: 0.005
  reason: The paper gives whole percentages.
  cause: open_choices
  account: The lower end agrees, and the upper end rounds to 94%. Rounded down, both are as published. Nothing in the paper's argument turns on it.

- id: house-cross-party
  chapter: house
  paper: hohmann
  where: Data collection
  statement: Ties across the parties were plentiful until the 98th Congress, and scarcer after.
  measure: mean edges across the aisle in Houses 81-97, then 98-116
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
  cause: unexplained
  account: We kept the network and replaced the scores. With two opinions, delta is proportional to their gap, so on our scores no one network gives both this value and the published one for the moderate pair. If everyone also votes like their stand-in, no edge joins the parties and delta is infinite.

- id: house-centre
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: With McAdams and Fitzpatrick standing in for their parties, the 116th House scores 0.2.
  measure: delta on the 116th network with those two scores
  equals: 0.2
  tolerance: 0.05
  reason: The paper gives one decimal.
  cause: unexplained
  account: Replacing only the scores gives too high a value, and replacing the votes too gives too low a one. For McGovern and Gaetz it is the other way round, so a common change of scale cannot explain both.

- id: house-most-moderate
  chapter: house
  paper: hohmann
  where: U.S. House of Representatives
  statement: McAdams and Fitzpatrick are the closest Democrat and Republican of the 116th House.
  measure: each one's score, minus the most central score in their party
  equals: [0, 0]
  tolerance: 0.0005
  reason: Scores are published to three decimals.

- id: communities-table-1
  chapter: communities
  paper: ferreira
  where: Table 1
  statement: The yearly counts of roll calls, votes, parties and members are as tabulated.
  unavailable: Our copy of the paper lost these cells.

- id: communities-br-dropped
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: The attendance rule removes 19% of Brazil's deputies in an average year.
  measure: the mean share removed, of those who voted that year
  equals: 0.19
  tolerance: 0.005
  reason: The share is printed to a whole per cent.
  cause: unexplained
  account: The two readings of the attendance rule fall far to either side of the published
    share, and leaving out the roll calls with unknown obstructions closes little of the gap.

- id: communities-us-dropped
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: The attendance rule removes 1.98% of US representatives in an average year.
  measure: the mean share removed, of those who voted that year
  equals: 0.0198
  tolerance: 0.0023
  reason: The sources differ, so we allow one member in 435 each year.
  cause: unexplained
  account: The gap is about two members a year. The other reading of the attendance rule drops
    too few. The paper used ProPublica and we use Voteview, but we cannot test whether that
    matters.

- id: communities-br-more-parties
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: Brazil's chamber has more parties in the later years.
  measure: the mean number of parties in 2003-07, then in 2013-17
  order: increasing
  reason: The paper gives only a direction.

- id: communities-br-discipline
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: Brazil's mean party discipline ranges from 85% to 92%.
  measure: the lowest and highest of the yearly means
  equals: [0.85, 0.92]
  tolerance: 0.005
  reason: The range is printed to a whole per cent.
  cause: unexplained
  account: Ours is higher under both attendance rules, and on the roll calls with known
    obstructions. The robustness chapter finds that counting absence as a vote, which the paper
    rules out, takes it too low.

- id: communities-us-discipline
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: US parties are highly disciplined too.
  measure: party discipline, as a mean over the years
  at_least: 0.85
  reason: The paper calls 85% very high for Brazil.

- id: communities-party-spread
  chapter: communities
  paper: ferreira
  where: Table 1
  statement: In 2017 the standard deviation of party discipline is 0.08 in Brazil and 0.00 in
    the US.
  measure: the two standard deviations
  equals: [0.08, 0]
  tolerance: 0.005
  reason: They are printed to two decimals.
  cause: unexplained
  account: The US matches. Brazil's parties are more alike in our data, under both attendance
    rules.

- id: communities-us-more-roll-calls
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: The US has many more roll calls than Brazil.
  measure: the ratio of the mean yearly counts
  at_least: 2
  reason: We read 'much larger' as at least double.

- id: communities-us-two-parties
  chapter: communities
  paper: ferreira
  where: Section 3.2
  statement: Two parties hold every seat from the 112th Congress on.
  measure: the number of parties in each year from 2011
  equals: [2, 2, 2, 2, 2, 2, 2]
  reason: A count must match exactly.

- id: communities-complete
  chapter: communities
  paper: ferreira
  where: Section 3.3
  statement: Every pair of members voted alike at least once in every year.
  measure: the number of pairs, over all years, that never did
  equals: 0
  reason: A count must match exactly.

- id: communities-us-low-mode
  chapter: communities
  paper: ferreira
  where: Fig. 1
  statement: In the US, low agreement gathers at roughly 0.3.
  measure: the lower quartile of agreement, as a mean over the years
  equals: 0.3
  tolerance: 0.05
  reason: We read 'roughly' as within 0.05.
  cause: open_choices
  account: The paper draws only some years, and our copy does not say which. Every year from
    2011 fits, and no earlier one.

- id: communities-us-high-mode
  chapter: communities
  paper: ferreira
  where: Fig. 1
  statement: In the US, high agreement gathers around 0.85.
  measure: the upper quartile of agreement, as a mean over the years
  equals: 0.85
  tolerance: 0.05
  reason: We read 'roughly' as within 0.05.
  cause: open_choices
  account: The paper draws only some years, and our copy does not say which. Two fit, but in
    most years fellow partisans agree more in our data.

- id: communities-br-spread-out
  chapter: communities
  paper: ferreira
  where: Fig. 1
  statement: Agreement is less concentrated in Brazil than in the US.
  measure: the mean share of pairs within 0.05 of a quartile, in Brazil and then the US
  order: increasing
  reason: The paper gives only a direction.

- id: communities-br-threshold
  chapter: communities
  paper: ferreira
  where: Section 3.3
  statement: Brazil's 90th percentile of agreement is roughly 0.8.
  measure: the mean of the yearly thresholds
  equals: 0.8
  tolerance: 0.05
  reason: We read 'roughly' as within 0.05.
  cause: unexplained
  account: Ours is above 0.9 under both attendance rules, and on the roll calls with known
    obstructions. The robustness chapter finds that counting absence as a vote, which the paper
    rules out, takes it too low.

- id: communities-us-threshold
  chapter: communities
  paper: ferreira
  where: Section 3.3
  statement: The US 55th percentile of agreement is roughly 0.8.
  measure: the mean of the yearly thresholds
  equals: 0.8
  tolerance: 0.05
  reason: We read 'roughly' as within 0.05.

- id: communities-table-2
  chapter: communities
  paper: ferreira
  where: Table 2
  statement: The yearly statistics of the networks and their communities are as tabulated.
  unavailable: Our copy of the paper lost these cells.

- id: communities-br-fluctuates
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: The US networks are stable over the years, and Brazil's fluctuate.
  measure: how many of Table 2's seven measures of a network have the larger coefficient of
    variation in Brazil
  at_least: 4
  reason: The paper says so of most measures, which is 4 of the 7.

- id: communities-us-denser
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: The US networks are denser than Brazil's.
  measure: the mean density of Brazil, then of the US
  order: increasing
  reason: The paper gives only a direction, so we test the mean over the years.

- id: communities-us-more-clustered
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: The US networks are more clustered than Brazil's.
  measure: the mean average clustering of Brazil, then of the US
  order: increasing
  reason: The paper gives only a direction, so we test the mean over the years.

- id: communities-us-shorter-paths
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: Paths are shorter in the US networks.
  measure: the mean path length of the US, then of Brazil
  order: increasing
  reason: The sentence is ambiguous; we take the direction that goes with denser networks.

- id: communities-br-few
  chapter: communities
  paper: ferreira
  where: Sections 4 and 7
  headline: true
  statement: Brazil has far fewer communities than parties.
  measure: the mean ratio of communities to parties
  at_most: 0.5
  reason: We read 'much smaller' as at most half.

- id: communities-br-cohesive
  chapter: communities
  paper: ferreira
  where: Sections 4 and 7
  headline: true
  statement: Brazil's communities are about as disciplined as its parties.
  measure: the mean of community discipline less party discipline
  equals: 0
  tolerance: 0.03
  reason: Three points is about the standard deviation over communities that survives in Table
    2.

- id: communities-us-cohesive
  chapter: communities
  paper: ferreira
  where: Sections 4 and 7
  headline: true
  statement: The US communities are about as disciplined as the parties.
  measure: the mean of community discipline less party discipline
  equals: 0
  tolerance: 0.03
  reason: The same allowance as for Brazil.

- id: communities-br-more-varied
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: In Brazil discipline varies more among communities than among parties.
  measure: the mean standard deviation over parties, then over communities
  order: increasing
  reason: The paper gives only a direction.
  cause: open_choices
  account: We find the reverse at the 90th percentile, but not with edges from 0.8. The paper's
    own cells for 2017, 0.08 in Table 1 and 3.16 in Table 2, agree with our order if the first
    is a share and the second is in points.

- id: communities-spread
  chapter: communities
  paper: ferreira
  where: Table 2
  statement: In 2017 the standard deviation of community discipline is 3.16 points in Brazil and
    0.44 in the US.
  measure: the two standard deviations, as shares
  equals: [0.0316, 0.0044]
  tolerance: 0.005
  reason: The sources of the votes differ, so we allow the half point to which Table 1 prints the same
    statistic.
  cause: open_choices
  account: The US matches. Brazil's value is too low in our analysis, and matches under the
    looser attendance rule or with edges from 0.8.

- id: communities-br-weak
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: Brazil's community structure is very weak.
  measure: Brazil's mean modularity
  at_most: 0.3
  reason: By convention, a modularity above 0.3 marks a clear structure.
  cause: open_choices
  account: At the 90th percentile it is weak only in some years. With edges from 0.8, the other
    description that the paper gives of its threshold, it is weak on average.

- id: communities-br-modularity-rises
  chapter: communities
  paper: ferreira
  where: Sections 4 and 7
  headline: true
  statement: Brazil's modularity is higher from 2012 on.
  measure: the mean modularity up to 2011, then from 2012
  order: increasing
  reason: The paper gives only a direction. It adds that the communities grew apart ideologically,
    but gives no measure of that.

- id: communities-us-modular
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: US modularity is moderate to large.
  measure: the mean modularity
  at_least: 0.3
  reason: By convention, a modularity above 0.3 marks a clear structure.

- id: communities-us-more-modular
  chapter: communities
  paper: ferreira
  where: Abstract and Section 4
  headline: true
  statement: Communities are more clearly separated in the US than in Brazil.
  measure: the mean modularity of Brazil, then of the US
  order: increasing
  reason: The paper gives only a direction.

- id: communities-us-components
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: In most years the US has as many communities as connected components.
  measure: the number of such years
  at_least: 8
  reason: Most is 8 of the 15.

- id: communities-us-as-many-as-parties
  chapter: communities
  paper: ferreira
  where: Section 4
  statement: In most years the US has as many communities as parties.
  measure: the number of such years
  at_least: 8
  reason: Most is 8 of the 15.
  cause: open_choices
  account: Until 2006 a lone independent counts as a third party beside two communities. Without
    independents the statement holds, although the paper seems to count them in Table 1.

- id: communities-us-third
  chapter: communities
  paper: ferreira
  where: Section 7
  headline: true
  statement: In some years the US has a third community.
  measure: the number of years with more than two
  at_least: 2
  reason: Some is at least two.

- id: communities-us-are-parties
  chapter: communities
  paper: ferreira
  where: Section 7
  headline: true
  statement: The US communities are the two main parties.
  measure: the share of members who belong to their community's largest party
  at_least: 0.95
  reason: We allow one member in twenty to sit with the other side.

- id: communities-us-cross-links
  chapter: communities
  paper: ferreira
  where: Section 7
  headline: true
  statement: Some edges still cross between US communities.
  measure: the number of years with such an edge
  at_least: 2
  reason: Some is at least two.

- id: strong-ties-modularity-rises
  chapter: strong_ties
  paper: ferreira
  where: Fig. 2
  statement: In Brazil in 2017, a higher overlap threshold gives a higher modularity.
  measure: the number of steps of 0.05 at which modularity does not rise
  at_most: 0
  reason: A change with a setting must hold at every step of the curve, which runs from 0 to
    0.95.
  cause: open_choices
  account: Modularity sinks a little up to a threshold of about 0.4, and climbs steeply after
    it. It rises at every step within the authors' own range. Our copy of the figure lacks its
    axes.

- id: strong-ties-members-fall
  chapter: strong_ties
  paper: ferreira
  where: Fig. 2
  statement: In Brazil in 2017, a higher overlap threshold leaves fewer members.
  measure: the number of steps of 0.05 at which the number of members does not fall
  at_most: 0
  reason: A change with a setting must hold at every step of the curve, which runs from 0 to
    0.95.

- id: strong-ties-thresholds
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: The best compromise lies between 0.40 and 0.55 in Brazil, and from 0.1 up in the
    US.
  unavailable: The authors state no rule, so we take their ranges as given.

- id: strong-ties-table-3
  chapter: strong_ties
  paper: ferreira
  where: Table 3
  statement: The yearly statistics of the strong-tie networks are as tabulated.
  unavailable: Our copy of the paper lost these cells.

- id: strong-ties-br-lost
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Removing weak ties costs Brazil up to 66% of its nodes.
  measure: the largest yearly share of nodes lost
  equals: 0.66
  tolerance: 0.05
  reason: Each year's threshold is unpublished, so we allow five points.
  cause: open_choices
  account: Our rule mostly takes the low end of the authors' range. The two ends give largest
    losses on either side of the published one.

- id: strong-ties-br-components
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Brazil's number of components rises in some years and falls in others.
  measure: the years in which it rises, and those in which it falls
  at_least: 2
  reason: Some is at least two.
  cause: other_data
  account: It falls in one year only, and in no more under the paper's open choices. On the roll
    calls with known obstructions it falls in two, so the gap is one year and no firm disagreement.

- id: strong-ties-br-density
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Removing weak ties lowers Brazil's density.
  measure: the mean change in density
  at_most: 0
  reason: The paper gives only a direction, so we test the mean over the years.
  cause: unexplained
  account: It rises on average under every reading.

- id: strong-ties-br-paths
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Removing weak ties shortens Brazil's paths.
  measure: the mean change in path length
  at_most: 0
  reason: The paper gives only a direction, so we test the mean over the years.

- id: strong-ties-br-clustering
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Removing weak ties lowers Brazil's clustering.
  measure: the mean change in average clustering
  at_most: 0
  reason: The paper gives only a direction, so we test the mean over the years.
  cause: unexplained
  account: It rises on average under every reading, and so does transitivity.

- id: strong-ties-br-more-communities
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: In most years Brazil has more polarized communities than ideological ones.
  measure: the number of such years
  at_least: 8
  reason: Most is 8 of the 15.

- id: strong-ties-br-fewer-than-parties
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Brazil has fewer polarized communities than parties in every year.
  measure: parties less communities, in the year when they are closest
  at_least: 1
  reason: Fewer means by at least one.

- id: strong-ties-br-polarized
  chapter: strong_ties
  paper: ferreira
  where: Section 7
  headline: true
  statement: Some of Brazil's deputies form strongly polarized communities.
  measure: the mean modularity of the polarized communities
  at_least: 0.3
  reason: By convention, a modularity above 0.3 marks a clear structure.

- id: strong-ties-br-modularity
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Brazil's polarized communities are more modular than its ideological ones.
  measure: the mean change in modularity
  at_least: 0
  reason: The paper gives only a direction, so we test the mean over the years.
  cause: open_choices
  account: Gains and losses all but cancel in our analysis. Under the looser attendance rule
    modularity does rise.

- id: strong-ties-br-discipline
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: Brazil's polarized communities are more disciplined than its ideological ones.
  measure: the mean change in discipline
  at_least: 0
  reason: The paper gives only a direction, so we test the mean over the years.

- id: strong-ties-br-counts
  chapter: strong_ties
  paper: ferreira
  where: Table 3
  statement: Brazil has 9, 8 and 6 polarized communities in 2015, 2016 and 2017.
  measure: the three counts
  equals: [9, 8, 6]
  tolerance: 1
  reason: The sources of the votes differ, so we allow one either way.
  cause: unexplained
  account: We also find the count falling, but from higher, and many of our communities have
    only a few deputies. No reading comes near 9 in 2015.

- id: strong-ties-br-spread
  chapter: strong_ties
  paper: ferreira
  where: Table 3
  statement: In 2017 the standard deviation of discipline over Brazil's polarized communities is
    2.01 points.
  measure: that standard deviation, as a share
  equals: 0.0201
  tolerance: 0.005
  reason: The sources of the votes differ, so we allow the half point to which Table 1 prints the same
    statistic.

- id: strong-ties-us-lost
  chapter: strong_ties
  paper: ferreira
  where: Sections 5 and 7
  headline: true
  statement: Removing weak ties costs the US under 2% of its nodes in every year.
  measure: the largest yearly share of nodes lost
  at_most: 0.02
  reason: The paper states the bound.

- id: strong-ties-us-unchanged
  chapter: strong_ties
  paper: ferreira
  where: Section 5
  statement: The US networks hardly change when weak ties are removed.
  measure: the absolute change in modularity, as a mean over the years
  at_most: 0.01
  reason: We read 'very similar' as within 0.01.

- id: temporal-br-persistence
  chapter: temporal
  paper: ferreira
  where: Table 4
  statement: Brazil's persistence in ten pairs of years is as tabulated.
  measure: persistence in those pairs of years
  equals: [0.463, 0.5304, 0.6826, 0.638, 0.6138, 0.8008, 0.6787, 0.6123, 0.5785, 0.5747]
  tolerance: 0.02
  reason: The sources of the votes differ, so we allow one member in fifty. The years are our
    inference.
  cause: unexplained
  account: No reading gives the series. Most of its values stay out of reach even with
    overlap thresholds picked for each pair of years from the authors' range.

- id: temporal-us-persistence
  chapter: temporal
  paper: ferreira
  where: Table 4
  statement: US persistence in ten pairs of years is as tabulated.
  measure: persistence in those pairs of years
  equals: [0.908, 0.9836, 0.9757, 0.8674, 0.9624, 0.9618, 0.9676, 0.9785, 0.9763, 0.8626]
  tolerance: 0.02
  reason: The sources of the votes differ, so we allow one member in fifty. The years are our
    inference.
  cause: unexplained
  account: Nine of the ten match. The value that we read as 2012-13 is higher than the share of
    2012's members who voted at all in 2013, so our inference of its years may be wrong.

- id: temporal-nmi-values
  chapter: temporal
  paper: ferreira
  where: Table 4
  statement: The NMI of each pair of years is as tabulated.
  unavailable: Our copy of the paper lost these cells.

- id: temporal-br-range
  chapter: temporal
  paper: ferreira
  where: Section 6
  statement: Brazil's persistence ranges from 46% to 80%.
  measure: the lowest and highest persistence within a legislature
  equals: [0.46, 0.8]
  tolerance: 0.02
  reason: The sources of the votes differ, so we allow one member in fifty.
  cause: open_choices
  account: Our rule for the overlap threshold makes most of the gap. With 0.40 in every year the
    range is close to the published one, and other thresholds within the authors' range bring
    both ends within two points of it.

- id: temporal-br-newcomers
  chapter: temporal
  paper: ferreira
  where: Section 6
  statement: In most years about half of Brazil's polarized members are newcomers.
  measure: the share of pairs of years, within a legislature, in which newcomers are roughly
    half
  at_least: 0.51
  reason: Most is more than half, and we read 'roughly' as within 0.05.
  cause: open_choices
  account: The share of newcomers varies widely. The paper infers it from persistence, and the
    statement does hold for the share who leave.

- id: temporal-br-nmi-rises
  chapter: temporal
  paper: ferreira
  where: Section 6
  statement: Brazil's NMI is lower in the earlier years.
  measure: the mean NMI within legislatures, before 2012 and then from 2012
  order: increasing
  reason: The paper gives only a direction.

- id: temporal-br-nmi-since-2012
  chapter: temporal
  paper: ferreira
  where: Section 6
  statement: From 2012 Brazil's NMI is around 0.6.
  measure: the mean NMI within legislatures from 2012
  equals: 0.6
  tolerance: 0.05
  reason: We read 'around' as within 0.05.
  cause: open_choices
  account: We find the same step up in 2012, to a higher level. With edges from 0.8 the level
    matches too.

- id: temporal-us-stable
  chapter: temporal
  paper: ferreira
  where: Sections 6 and 7
  headline: true
  statement: 'The US communities keep almost all their members: persistence and NMI are close to 1.'
  measure: the mean persistence and the mean NMI
  at_least: 0.9
  reason: We read 'approaching the maximum' as at least 0.9.

- id: temporal-us-persists-more
  chapter: temporal
  paper: ferreira
  where: Sections 6 and 7
  headline: true
  statement: Brazil's polarized communities lose more of their members each year than the
    American ones.
  measure: the mean persistence of Brazil, then of the US
  order: increasing
  reason: The paper gives only a direction, so we test the mean over the years.

- id: temporal-us-keeps-company
  chapter: temporal
  paper: ferreira
  where: Section 6
  statement: Members switch communities less in the US than in Brazil.
  measure: the mean NMI of Brazil, then of the US
  order: increasing
  reason: The paper gives only a direction, so we test the mean over the years.

- id: temporal-br-lasting
  chapter: temporal
  paper: ferreira
  where: Fig. 3
  statement: Only 4 of Brazil's polarized communities of 2015 have members who persist into
    2016.
  measure: the number of such communities
  equals: 4
  tolerance: 1
  reason: The sources of the votes differ, so we allow one either way.
  cause: unexplained
  account: We find more communities in 2015 under every reading, and most of them have someone
    who persists.

- id: temporal-br-new-communities
  chapter: temporal
  paper: ferreira
  where: Fig. 3
  statement: Two of Brazil's polarized communities in 2016, and one in 2017, hold only
    newcomers.
  measure: the two counts
  equals: [2, 1]
  tolerance: 1
  reason: The sources of the votes differ, so we allow one either way.
  cause: open_choices
  account: We find none in 2016. Under the looser attendance rule both counts are within one of
    the paper's.
