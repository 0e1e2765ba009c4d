# The benchmark's peers. `npm run bench` installs them into .toolchain/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - scikit-learn=1.9
  - pandas
