#pragma once

#include "bake/baked_model.hpp"

namespace rushlight::bake {

BakedPrimitive bake_primitive(scene::Primitive source, const scene::Material& material);

}  // namespace rushlight::bake
