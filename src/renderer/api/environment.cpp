#include "rushlight/environment.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "import/panorama.hpp"
#include "renderer/api/checks.hpp"
#include "rushlight/view.hpp"

namespace rushlight {
namespace {

/// In cd/m²: several times the sun's. A stray value far above it would cost the rest of the sky its precision.
constexpr float brightest_sky = 1e10F;

}  // namespace

Environment::Environment(Colour radiance) : radiance_(radiance) {
  renderer::check("an environment's radiance", radiance);
}

Environment::Environment(LinearPicture panorama) {
  const auto [width, height] = panorama.size;
  if (std::min(width, height) < 1 || std::max(width, height) > max_view_side) {
    fail("a panorama's sides must be from 1 to {} pixels, not {}x{}", max_view_side, width, height);
  }
  if (panorama.rgba.size() != std::size_t{4} * width * height) {
    fail("a panorama of {}x{} pixels needs 4 values for each, and has {}", width, height, panorama.rgba.size());
  }
  for (float& value : panorama.rgba) value = value > 0 ? std::min(value, brightest_sky) : 0;
  panorama_ = std::make_shared<const LinearPicture>(std::move(panorama));
}

Environment Environment::load(const std::filesystem::path& path) {
  return Environment(import::read_panorama(path));
}

}  // namespace rushlight
