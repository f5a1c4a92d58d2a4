#include <set>

#include "import/gltf/accessors.hpp"
#include "import/gltf/stages.hpp"
#include "import/gltf/transforms.hpp"

namespace rushlight::import::gltf {

namespace {

using scene::Interpolation;
using scene::Property;

Interpolation interpolation_of(const Field& name) {
  using enum Interpolation;
  return name ? name.word<Interpolation>({{"STEP", step}, {"LINEAR", linear}, {"CUBICSPLINE", cubic_spline}}) : linear;
}

Property property_of(const Field& path) {
  using enum Property;
  return path.word<Property>(
      {{"translation", translation}, {"rotation", rotation}, {"scale", scale}, {"weights", morph_weights}});
}

std::vector<float> read_times(const Document& document, const Field& input) {
  std::vector<float> times = read_floats(document, input, {.type = "SCALAR"}).values;
  const auto fault = std::ranges::is_sorted_until(times);
  if (fault != times.end()) input.fail("key {} is at {} s, before the one it follows", fault - times.begin(), *fault);
  return times;
}

void normalise_rotations(std::vector<float>& values) {
  for (std::size_t first = 0; first < values.size(); first += 4) {
    const std::span<float> key(&values[first], 4);
    const quat unit(unit_rotation({key[0], key[1], key[2], key[3]}));
    std::ranges::copy(std::array{unit.x, unit.y, unit.z, unit.w}, key.begin());
  }
}

/// `channel` has everything but its values.
std::vector<float> read_values(const Document& document, const Field& output, const scene::Channel& channel,
                               const scene::Node& node) {
  const bool rotates = channel.property == Property::rotation;
  const bool morphs = channel.property == Property::morph_weights;
  const bool has_tangents = channel.interpolation == Interpolation::cubic_spline;

  Shape shape{.type = "VEC3"};
  if (rotates) shape = {.type = "VEC4", .always_normalised = true};
  if (morphs) shape = {.type = "SCALAR"};
  Floats floats = read_floats(document, output, shape);

  const std::size_t needed = channel.times.size() * (has_tangents ? 3 : 1) * (morphs ? node.morph_weights.size() : 1);
  if (floats.count() != needed) {
    output.fail("has {} elements, but its {} keys need {}", floats.count(), channel.times.size(), needed);
  }
  if (rotates && !has_tangents) normalise_rotations(floats.values);
  return std::move(floats.values);
}

scene::Animation read_animation(const Document& document, const Hierarchy& hierarchy, const Field& source,
                                std::vector<scene::Node>& nodes) {
  scene::Animation animation{.name = std::string(source["name"].text_or(""))};
  std::set<std::pair<uint, Property>> moved;
  for (const Field& entry : source["channels"].items()) {
    const Field sampler = entry["sampler"].item_of(source["samplers"]);
    scene::Channel channel;
    channel.times = read_times(document, sampler["input"]);
    if (channel.times.empty()) continue;
    animation.duration = std::max<double>(animation.duration, channel.times.back());

    const Field target = entry["target"];
    if (!target["node"]) continue;  // An extension's channel.
    channel.node = hierarchy.model_indices[target["node"].index_into(document["nodes"])];
    channel.property = property_of(target["path"]);
    channel.interpolation = interpolation_of(sampler["interpolation"]);

    scene::Node& node = nodes[channel.node];
    if (channel.property == Property::morph_weights && node.morph_weights.empty()) continue;
    // A second channel on one property would count twice when clips are blended.
    if (!moved.emplace(channel.node, channel.property).second) continue;
    channel.values = read_values(document, sampler["output"], channel, node);
    split_matrix(node);
    animation.channels.push_back(std::move(channel));
  }
  return animation;
}

}  // namespace

std::vector<scene::Animation> read_animations(const Document& document, const Hierarchy& hierarchy,
                                              std::vector<scene::Node>& nodes) {
  std::vector<scene::Animation> animations;
  for (const Field& source : document["animations"].items()) {
    scene::Animation animation = read_animation(document, hierarchy, source, nodes);
    if (animation.name.empty()) animation.name = std::to_string(animations.size());
    animations.push_back(std::move(animation));
  }
  return animations;
}

}  // namespace rushlight::import::gltf
