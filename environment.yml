name: polarbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - altair>=5.5
  - ipykernel
  - joblib>=1.5
  - jupyter-book>=1.0.4,<2
  - jupyterlab>=4.2
  - jupytext
  - matplotlib-base>=3.10
  - nbval
  - numba
  - pandas>=3.0.2
  - papermill
  - pytest
  - rdata
  - scipy>=1.15
  # Random draws and community searches can change between versions of these.
  - networkx=3.6
  - numpy=2.4
  - python-louvain=0.16
  - scikit-network=0.33
  # polarbook itself, and the few libraries that conda-forge lacks or has too old.
  - pip:
      - -e .
