// Whatever a file holds, it is either refused with an `Error` or read into a model that keeps every promise.

#include <nlohmann/json.hpp>

#include "import/gltf_file.hpp"
#include "import/pictures.hpp"

namespace rushlight::test {
namespace {

class Damage : public testing::Test {
 protected:
  Damage() {
    file.set_attribute("NORMAL", "VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
    file.set_attribute("TANGENT", "VEC4", std::vector<float>(12, 1));
    file.set_attribute("JOINTS_0", "VEC4", std::vector<std::uint8_t>(12, 1));
    file.set_in_primitive("/attributes/WEIGHTS_0", 2);
    file.set_in_primitive("/indices", file.add_accessor<std::uint8_t>("SCALAR", {0, 1, 2}));
    file.set_in_primitive("/targets", R"([{"POSITION": 1}])");
    file.add_accessor<float>("SCALAR", {0, 1, 2});
    file.set("/accessors/1/sparse", R"({"count": 1, "indices": {"bufferView": 4, "componentType": 5121},
                                        "values": {"bufferView": 1}})");
    file.set("/nodes", R"([
        {"mesh": 0, "skin": 0, "children": [1], "rotation": [0, 0, 0, 1], "weights": [1]},
        {"mesh": 0, "camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0},
                                                "EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 0}}}}])");
    file.set("/skins", R"([{"joints": [0, 1]}])");
    file.set("/cameras", R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1, "zfar": 2}}])");
    file.set("/extensions/KHR_lights_punctual/lights",
             R"([{"type": "spot", "range": 1, "intensity": 1, "spot": {"innerConeAngle": 0, "outerConeAngle": 1}}])");
    file.set("/animations", R"([{"samplers": [{"input": 5, "output": 5}, {"input": 5, "output": 2}],
                                 "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}},
                                              {"sampler": 1, "target": {"node": 1, "path": "rotation"}}]}])");
    file.add_image(png_of({}));
    file.read();
  }

  /// Returns whether it was refused. `GltfFile::read` checks the promises.
  bool refused(const std::string& contents) {
    try {
      file.read(contents);
      return false;
    } catch (const Error&) {
      return true;
    }
  }

  GltfFile file;
};

TEST_F(Damage, ToAnyJsonValue) {
  const auto sound = nlohmann::json::parse(file.json());
  const nlohmann::json leaves = sound.flatten();
  int refusals = 0;
  for (const auto& [leaf, unused] : leaves.items()) {
    const nlohmann::json::json_pointer pointer(leaf);
    for (const auto& place : {pointer, pointer.parent_pointer()}) {
      for (const char* value : {"null", "-1", "0", "2", "0.5", "3e38", "4294967295", R"("VEC4")", "[]", "{}"}) {
        SCOPED_TRACE(place.to_string() + " = " + value);
        file.set(place.to_string(), value);
        refusals += refused(file.glb()) ? 1 : 0;
      }
      file.set(place.to_string(), sound[place].dump());
    }
  }
  EXPECT_GT(refusals, std::ssize(leaves));
}

TEST_F(Damage, ToAnyByteOfTheBuffer) {
  const std::string sound = file.glb();
  int refusals = 0;
  for (std::size_t position = sound.size() - file.buffer().size(); position < sound.size(); ++position) {
    for (const char byte : {'\x00', '\x7F', '\xFF'}) {
      SCOPED_TRACE(position);
      std::string damaged = sound;
      damaged[position] = byte;
      refusals += refused(damaged) ? 1 : 0;
    }
  }
  EXPECT_GT(refusals, 0);
}

}  // namespace
}  // namespace rushlight::test
