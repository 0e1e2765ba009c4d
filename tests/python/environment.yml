# What the exported Python script needs. `npm test` installs it into .toolchain/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - numpy
  - scikit-learn=1.9
