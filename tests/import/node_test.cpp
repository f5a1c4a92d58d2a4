#include <cmath>
#include <numbers>

#include "import/gltf_file.hpp"

namespace rushlight::test {
namespace {

constexpr double half_root_two = std::numbers::sqrt2 / 2;

std::string names_with_meshes(const scene::Model& model) {
  std::string names;
  for (const scene::Node& node : model.nodes) {
    if (node.mesh) names += node.name;
  }
  return names;
}

TEST(Nodes, TheSceneIsTheDefaultElseTheFirstElseEveryRoot) {
  GltfFile file;
  file.set("/nodes",
           R"([{"name": "a", "mesh": 0}, {"name": "b", "mesh": 0, "children": [0]}, {"name": "c", "mesh": 0}])");
  EXPECT_EQ(names_with_meshes(file.read()), "bac");
  file.set("/scenes", R"([{"nodes": [1, 0]}, {"nodes": [2]}])");
  EXPECT_EQ(names_with_meshes(file.read()), "ba");
  file.set("/scene", 1);
  EXPECT_EQ(names_with_meshes(file.read()), "c");
}

TEST(Nodes, ALongChainNeedsNoStack) {
  constexpr int length = 100'000;
  std::string nodes = "{}";
  for (int child = 0; child < length - 1; ++child) {
    nodes += std::format(R"(,{{"children":[{}]}})", child);
  }
  const scene::Model model = GltfFile().read(std::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{}]}})", nodes));
  EXPECT_EQ(model.nodes.at(length - 1).parent, length - 2U);
}

TEST(Nodes, CyclesAndSecondParentsAreNamed) {
  GltfFile file;
  file.set("/nodes", R"([{}, {"children": [2]}, {"children": [1, 0]}])");
  EXPECT_TRUE(mentions(file.error(), {"nodes[2]", "cycle"}));
  file.set("/nodes", R"([{"children": [0]}])");
  EXPECT_TRUE(mentions(file.error(), {"nodes[0]", "cycle"}));
  file.set("/nodes", R"([{}, {"children": [0]}, {"children": [0]}])");
  EXPECT_TRUE(mentions(file.error(), {"nodes[2].children[0]", "two parents"}));
}

TEST(Nodes, TransformsKeepTheirPrecision) {
  GltfFile file;
  file.set("/nodes", R"([{"translation": [6378137.001, 2, 3], "rotation": [0, 0, 3, 4], "scale": [-1, 2, 3]},
                         {"matrix": [1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 7, 8, 9, 1]}])");
  const scene::Model model = file.read();
  EXPECT_EQ(model.nodes[0].translation, dvec3(6378137.001, 2, 3));
  EXPECT_TRUE(near(model.nodes[0].rotation, dquat(0.8, 0, 0, 0.6)));
  EXPECT_EQ(model.nodes[0].scale, dvec3(-1, 2, 3));
  EXPECT_EQ(model.nodes[1].matrix.value() * dvec4(0, 2, 0, 1), dvec4(8, 10, 9, 1));
}

TEST(Nodes, BadValuesAreNamed) {
  const std::pair<std::string_view, std::string_view> nodes_and_messages[] = {
      {R"([{"mesh": 1}])", "nodes[0].mesh: is 1, but the length of meshes is 1"},
      {R"([{"mesh": "box"}])", R"(nodes[0].mesh: is "box", and should be a whole number)"},
      {R"([{"scale": [1, 2]}])", "nodes[0].scale: has 2 numbers, and should have 3"},
      {R"([{"scale": [1, null, 1]}])", "nodes[0].scale[1]: is missing, and should be a number"},
      {R"([{"scale": [1, 1e300, 1]}])", "nodes[0].scale[1]: is 1e+300"},
      {R"([{"scale": [1e30, 1, 1], "children": [1]}, {"scale": [1e30, 1, 1]}])", "nodes[1]: its transform"},
      {R"({"box": {}})", "nodes: is an object, and should be a list"},
  };
  for (const auto& [nodes, message] : nodes_and_messages) {
    GltfFile file;
    file.set("/nodes", nodes);
    EXPECT_TRUE(mentions(file.error(), {message}));
  }
}

TEST(Nodes, InstancesScaleThenRotateThenMove) {
  GltfFile file;
  const std::string place = "/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/";
  file.set(place + "TRANSLATION", file.add_accessor<float>("VEC3", {0, 0, 0, 5, 0, 0}));
  file.set(place + "ROTATION", file.add_accessor<std::int8_t>("VEC4", {0, 0, 0, 127, 0, 0, 90, 90}));
  file.set(place + "SCALE", file.add_accessor<float>("VEC3", {1, 1, 1, 2, 1, 1}));
  const std::vector<mat4> instances = file.read().nodes[0].instances;
  EXPECT_EQ(instances.at(0), mat4(1));
  EXPECT_TRUE(near(instances.at(1) * vec4(1, 0, 0, 1), vec4(5, 2, 0, 1)));
  file.set(place + "SCALE", 0);
  EXPECT_TRUE(mentions(file.error(), {"attributes.SCALE", "3 elements"}));
}

TEST(Cameras, ComeInTheirListsOrderAndAlwaysHaveNames) {
  GltfFile file;
  file.set("/cameras", R"([
      {"name": "own", "type": "perspective", "perspective": {"yfov": 1.5707963267948966, "znear": 0.5}},
      {"type": "orthographic", "orthographic": {"xmag": 9, "ymag": 2, "znear": 0, "zfar": 30}},
      {"type": "perspective", "perspective": {"yfov": 1, "znear": 1, "zfar": 3.4028235e38}}])");
  file.set("/nodes", R"([{"camera": 2}, {"camera": 1, "name": "plan"}, {"camera": 0, "name": "unused"}])");
  const std::vector<scene::NodeCamera> cameras = file.read().cameras;
  ASSERT_EQ(cameras.size(), 3U);
  EXPECT_EQ(cameras[0].name + cameras[1].name + cameras[2].name, "ownplan2");
  EXPECT_EQ(cameras[0].node, 2U);
  EXPECT_DOUBLE_EQ(cameras[0].camera.vertical_fov, 90);
  EXPECT_EQ(cameras[0].camera.near_plane, 0.5);
  EXPECT_TRUE(std::isinf(cameras[0].camera.far_plane));
  EXPECT_EQ(cameras[1].camera.projection, Projection::orthographic);
  EXPECT_EQ(cameras[1].camera.height, 4);
  EXPECT_EQ(cameras[1].camera.far_plane, 30);

  file.set("/cameras/0/perspective/yfov", 45);
  EXPECT_TRUE(mentions(file.error(), {"cameras[0].perspective.yfov", "radians"}));
}

TEST(Lights, KeepGltfsUnitsAndShineAlongMinusZ) {
  GltfFile file;
  file.set("/extensions/KHR_lights_punctual/lights", R"([
      {"type": "directional", "color": [1, 0.5, 0], "intensity": 3},
      {"type": "spot", "range": 7, "spot": {"innerConeAngle": 0.5235987755982988}}])");
  file.set("/nodes/0/extensions/KHR_lights_punctual/light", 0);
  file.set("/nodes/1/extensions/KHR_lights_punctual/light", 1);
  const std::vector<scene::NodeLight> lights = file.read().lights;
  const Light sun{.type = LightType::directional, .colour = {1, 0.5, 0}, .intensity = 3, .direction = {0, 0, -1}};
  EXPECT_EQ(lights.at(0).light, sun);
  EXPECT_EQ(lights.at(1).node, 1U);
  EXPECT_EQ(lights[1].light.range, 7);
  EXPECT_NEAR(lights[1].light.inner_cone, 30, 1e-9);
  EXPECT_EQ(lights[1].light.outer_cone, 45);
}

class Animations : public testing::Test {
 protected:
  void animate(std::string_view path, std::string_view interpolation, int output,
               const std::vector<float>& times = {1, 3}) {
    const int sampler =
        file.add("/animations/0/samplers", std::format(R"({{"input": {}, "output": {}, "interpolation": "{}"}})",
                                                       file.add_accessor("SCALAR", times), output, interpolation));
    file.add("/animations/0/channels",
             std::format(R"({{"sampler": {}, "target": {{"node": 0, "path": "{}"}}}})", sampler, path));
  }
  GltfFile file;
};

TEST_F(Animations, EveryPropertyAndInterpolationIsRead) {
  file.set_in_primitive("/targets", R"([{"POSITION": 0}, {"POSITION": 0}])");
  animate("scale", "STEP", file.add_accessor<float>("VEC3", {1, 2, 3, 4, 5, 6}));
  animate("rotation", "LINEAR", file.add_accessor<std::int16_t>("VEC4", {0, 0, 0, 9000, 0, -32767, 0, 0}));
  animate("weights", "CUBICSPLINE", file.add_accessor<float>("SCALAR", {1, 2, 3, 4, 5, 6}), {4});
  const scene::Animation animation = file.read().animations.at(0);
  EXPECT_EQ(animation.name, "0");
  EXPECT_EQ(animation.duration, 4);
  ASSERT_EQ(animation.channels.size(), 3U);
  EXPECT_EQ(animation.channels[0].property, scene::Property::scale);
  EXPECT_EQ(animation.channels[0].interpolation, scene::Interpolation::step);
  EXPECT_EQ(animation.channels[0].times, (std::vector<float>{1, 3}));
  EXPECT_EQ(animation.channels[1].values, (std::vector<float>{0, 0, 0, 1, 0, -1, 0, 0}));
  EXPECT_EQ(animation.channels[2].interpolation, scene::Interpolation::cubic_spline);
  EXPECT_EQ(animation.channels[2].values, (std::vector<float>{1, 2, 3, 4, 5, 6}));
}

TEST_F(Animations, AMovedMatrixIsSplit) {
  file.set("/nodes/0/matrix", "[0, -2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 7, 8, 9, 1]");
  animate("translation", "LINEAR", 0, {0, 1, 2});
  const scene::Node node = file.read().nodes[0];
  EXPECT_EQ(node.translation, dvec3(7, 8, 9));
  EXPECT_EQ(node.scale, dvec3(-2, 3, 4));
  EXPECT_TRUE(near(node.rotation, dquat(half_root_two, 0, 0, half_root_two)));
}

TEST_F(Animations, ChannelsThatMoveNothingAreDropped) {
  animate("weights", "LINEAR", 0);
  file.add("/animations/0/channels", R"({"sampler": 0, "target": {"path": "pointer"}})");
  const scene::Animation animation = file.read().animations.at(0);
  EXPECT_TRUE(animation.channels.empty());
  EXPECT_EQ(animation.duration, 3);
}

TEST_F(Animations, BadKeysAreNamed) {
  animate("translation", "LINEAR", 0);
  EXPECT_TRUE(mentions(file.error(), {"animations[0].samplers[0].output", "3 elements", "2 keys"}));
  file.set("/animations/0/samplers/0/input", file.add_accessor<float>("SCALAR", {0, 2, 1}));
  EXPECT_TRUE(mentions(file.error(), {"animations[0].samplers[0].input", "key 2"}));
}

}  // namespace
}  // namespace rushlight::test
