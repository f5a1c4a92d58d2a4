#pragma once

#include <string>

#include "scene/model.hpp"

namespace rushlight::test {

/// The first promise made in src/scene that the model breaks. Empty if it keeps them all.
std::string broken_promise(const scene::Model& model);

}  // namespace rushlight::test
