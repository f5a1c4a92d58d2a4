#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace rushlight::gpu {

/// SPIR-V that the build embedded.
struct Shader {
  std::string_view name;
  std::span<const std::uint32_t> code;
};

/// The values of specialisation constants 0 to 7. Each variant that is used is compiled on its own.
using Variant = std::array<std::uint32_t, 8>;

/// A compute shader, or a vertex and a fragment shader that draw with no attachment.
struct Program {
  const Shader* first = nullptr;
  const Shader* fragment = nullptr;
  Variant variant{};

  auto operator<=>(const Program&) const = default;
};

}  // namespace rushlight::gpu
