countries: [BR, US]
years: [2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 
    2015, 2016, 2017]
attendance: 0.6666666666666666
percentiles: {BR: 90, US: 55}
overlap_ranges:
  BR: [0.4, 0.55]
  US: [0.1, 0.55]
overlap: null
drawn: [2015, 2016, 2017]
seed: 0
live: false
