# Everything that building, running and testing need, each as NAME=VERSION. ./run installs it in .env/build.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler=2.0.0
  - gxx=15.3.0
  - cmake=4.4.4
  - ninja=1.13.2
  - shaderc=2026.3
  - libvulkan-headers=1.4.341.0
  - libvulkan-loader=1.4.341.0
  - vulkan-validation-layers=1.4.341.0
  - vulkan-memory-allocator=3.3.0
  - mesa-lavapipe=26.2.3
  - meshoptimizer=1.0.1
  - draco=1.5.7
  - glm=1.0.3
  - cli11=2.7.2
  - nlohmann_json=3.12.0
  - tomlplusplus=3.3.0
  - libpng=1.6.59
  - libjpeg-turbo=3.2.0
  - libwebp=1.6.0
  - libdeflate=1.25
  - zstd=1.5.7
  - openexr=3.4.15
  - gtest=1.18.0
