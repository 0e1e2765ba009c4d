# The compiler toolchain. `npm start` installs it into .toolchain/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - eigen=5.0.1
  - doctest
  - cmake
  - ninja
  - nodejs=22
