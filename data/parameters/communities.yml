countries: [BR, US]
years: [2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 
    2015, 2016, 2017]
attendance: 0.6666666666666666
percentiles: {BR: 90, US: 55}
drawn: [2005, 2015]
seed: 0
live: false
