#include "gait.hpp"
#include "import/gltf.hpp"

namespace rushlight::kit {
namespace {

TEST(Rat, ItsPawsDoNotSlide) {
  const std::vector<Foot> paws{{.joint = "left_forepaw", .height = 0.004},
                               {.joint = "right_forepaw", .height = 0.004},
                               {.joint = "left_hindpaw", .height = 0.004},
                               {.joint = "right_hindpaw", .height = 0.004}};
  expect_planted_feet_to_move_at(import::read_gltf(CONTENT_FOLDER "/rat.glb", {}), paws, "run", 1.6);
}

}  // namespace
}  // namespace rushlight::kit
