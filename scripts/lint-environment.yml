# The C++ linters. Their version matches the compiler's, and clang-format's output depends on it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-format=19
  - clang-tools=19
