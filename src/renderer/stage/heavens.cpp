#include "renderer/stage/heavens.hpp"

#include "scene/settings.hpp"

namespace rushlight::renderer {

passes::SkyScene Heavens::allowed_by(const Settings& settings) const {
  return {.sky = setting::sky_enabled(settings) ? sky_ : std::nullopt};
}

}  // namespace rushlight::renderer
