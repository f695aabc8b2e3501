title: polarbook
author: the polarbook contributors
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [_build, ".*", runs, lib, tests, "notebooks/*.py", "**.ipynb_checkpoints"]
bibtex_bibfiles: [book/references.bib]

# polarbook executes the chapters with papermill; jupyter-book only typesets them.
execute:
  execute_notebooks: "off"

parse:
  myst_enable_extensions: [attrs_block, colon_fence, deflist, dollarmath]

# Give the address of your repository here, and each chapter gets a Binder button.
repository:
  url: ""
  branch: main
launch_buttons:
  binderhub_url: https://mybinder.org
  notebook_interface: jupyterlab

html:
  extra_footer: >-
    An independent replication of Hohmann, Devriendt and Coscia (2023) and of Ferreira, Matos and
    Almeida (2018). The methods are theirs unless marked as ours; any mistakes are ours.

sphinx:
  recursive_update: true
  extra_extensions: [polarbook.compendium.extension, sphinx.ext.autodoc, sphinx.ext.napoleon]
  config:
    myst_heading_anchors: 3
    html_title: polarbook
    html_static_path: [book/_static]
    html_css_files: [book.css, site.css]
    html_favicon: book/_static/icon.svg
    html_copy_source: false
    html_context: {default_mode: auto}
    html_theme_options:
      navbar_persistent: []
      use_download_button: false
      use_fullscreen_button: false
    autodoc_typehints: description
    autodoc_typehints_description_target: documented_params
    python_use_unqualified_type_names: true
    autodoc_member_order: bysource
    default_role: literal
    napoleon_use_ivar: true
    napoleon_use_rtype: false
    toc_object_entries: false
    # Types of other libraries cannot be linked without the network.
    nitpick_ignore_regex: [["py:.*", ".*"]]
