#pragma once

#include <functional>

#include "rushlight/scene.hpp"
#include "scene_file/assets.hpp"
#include "scene_file/table.hpp"

namespace rushlight::scene_file {

/// Reads [[terrain.layer]] from the terrain's table. The result gives them to a scene, once the assets are loaded.
std::function<void(Scene&)> read_terrain_layers(Table& terrain, Assets& assets);

}  // namespace rushlight::scene_file
