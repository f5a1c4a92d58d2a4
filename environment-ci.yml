# The formatter and the linters. scripts/lint creates it in .env/ci.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1.0
  - clang-22=22.1.0  # For the compiler's own headers, such as stddef.h, which clang-tidy reads.
  - shellcheck=0.11.0
