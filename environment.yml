name: polarbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.15
  - cxx-compiler  # scikit-network is built from source.
  - pip
  # Random draws and community searches can change between versions, so these are the locked ones.
  - pip:
      - -r requirements.lock
      - -e .[lab]
