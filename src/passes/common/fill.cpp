#include "passes/common/fill.hpp"

#include "passes/common/fill.h"
#include "shaders.hpp"

namespace rushlight::passes {

void fill_image(Graph& graph, const std::string& name, const Image& target, vec4 value) {
  auto pass = graph.compute(name, shaders::common_fill);
  pass.over(divide_up(target.size, uvec2(1, tiles_filled_by_group)),
            FillImage{.value = value, .size = target.size, .target = pass.write(target)});
}

}  // namespace rushlight::passes
