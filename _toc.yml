format: jb-book
root: index
parts:
  - caption: Polarization as a distance
    chapters:
      - file: notebooks/definition
      - file: notebooks/synthetic
      - file: notebooks/edge_cases
      - file: notebooks/twitter
      - file: notebooks/house
  - caption: Voting communities
    chapters:
      - file: notebooks/communities
      - file: notebooks/strong_ties
      - file: notebooks/temporal
  - caption: Review
    chapters:
      - file: book/verification
      - file: notebooks/robustness
      - file: notebooks/senate
      - file: notebooks/united_nations
  - caption: Our extensions
    chapters:
      - file: notebooks/beyond
      - file: notebooks/comparing
      - file: notebooks/what_if
      - file: notebooks/noisy_opinions
      - file: notebooks/vote_timeline
      - file: notebooks/multipolar
      - file: notebooks/affective
  - caption: Your own data
    chapters:
      - file: book/your_data
      - file: book/networks
        sections:
          - file: book/network_files
          - file: book/comparing
          - file: notebooks/your_network
      - file: book/legislatures
        sections:
          - file: book/vote_files
          - file: notebooks/your_legislature
  - caption: Manual
    chapters:
      - file: book/rerunning
      - file: book/verifying
      - file: book/publishing
  - caption: Reference
    chapters:
      - file: book/parameters
      - file: book/data
      - file: book/speed
      - file: book/glossary
      - file: book/bibliography
      - file: book/api
