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
  where: Section 4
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
  reason: Louvain is random, so we allow the half point to which Table 1 prints the same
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
  reason: The paper gives only a direction.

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
  reason: Louvain is random, so we allow one either way.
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
  reason: Louvain is random, so we allow the half point to which Table 1 prints the same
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
  reason: Louvain is random, so we allow one either way.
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
  reason: Louvain is random, so we allow one either way.
  cause: open_choices
  account: We find none in 2016. Under the looser attendance rule both counts are within one of
    the paper's.
