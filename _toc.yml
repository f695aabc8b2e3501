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
      - file: notebooks/senate
  - caption: Voting communities
    chapters:
      - file: notebooks/communities
      - file: notebooks/strong_ties
      - file: notebooks/temporal
  - caption: Review and extensions
    chapters:
      - file: book/verification
      - file: notebooks/robustness
      - file: notebooks/beyond
  - caption: Your own data
    chapters:
      - file: book/your_data
      - file: notebooks/your_network
      - file: notebooks/your_legislature
  - caption: Manual
    chapters:
      - file: book/rerunning
      - file: book/verifying
      - file: book/publishing
  - caption: Reference
    chapters:
      - file: book/data
      - file: book/speed
      - file: book/glossary
      - file: book/bibliography
      - file: book/api
