#include "kit/glb/file.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace rushlight::kit::glb {

namespace {

std::vector<std::uint8_t> compressed(std::span<const std::byte> bytes, std::size_t stride, Target target) {
  const std::size_t count = bytes.size() / stride;
  std::vector<std::uint8_t> encoded;
  if (target == Target::vertices) {
    constexpr int effort = 2;
    constexpr int format_version = 0;  // The only one that the extension allows.
    encoded.resize(meshopt_encodeVertexBufferBound(count, stride));
    encoded.resize(meshopt_encodeVertexBufferLevel(encoded.data(), encoded.size(), bytes.data(), count, stride, effort,
                                                   format_version));
  } else {
    encoded.resize(meshopt_encodeIndexBufferBound(count, ~0U));
    encoded.resize(
        meshopt_encodeIndexBuffer(encoded.data(), encoded.size(), reinterpret_cast<const uint*>(bytes.data()), count));
  }
  return encoded;
}

}  // namespace

std::size_t File::add(const char* list, Json item) {
  root_[list].push_back(std::move(item));
  return root_[list].size() - 1;
}

std::size_t File::add_once(const char* list, const Json& item) {
  const Json& items = root_[list];
  const auto found = std::find(items.begin(), items.end(), item);
  return found == items.end() ? add(list, item) : static_cast<std::size_t>(found - items.begin());
}

std::size_t File::add_node(Json node, std::optional<std::size_t> parent) {
  const std::size_t index = add("nodes", std::move(node));
  (parent ? root_["nodes"][*parent]["children"] : root_["scenes"][0]["nodes"]).push_back(index);
  return index;
}

std::size_t File::add_light(Json light) {
  Json& lights = extend(root_, "KHR_lights_punctual")["lights"];
  lights.push_back(std::move(light));
  return lights.size() - 1;
}

Json& File::extend(Json& owner, const char* extension) {
  add_once("extensionsUsed", extension);
  return owner["extensions"][extension];
}

Json File::stored(std::span<const std::byte> bytes) {
  Json place{{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}};
  binary_.append_range(bytes);
  binary_.resize(round_up<std::size_t>(binary_.size(), 4));
  return place;
}

std::size_t File::add_view(std::span<const std::byte> bytes, std::size_t stride, Target target) {
  if (target == Target::none) return add("bufferViews", stored(bytes));

  // Geometry is compressed, and its view lies in a second buffer that exists only once it is decoded.
  Json view{{"buffer", 1}, {"byteOffset", decoded_size_}, {"byteLength", bytes.size()}, {"target", target}};
  if (target == Target::vertices) view["byteStride"] = stride;
  decoded_size_ += bytes.size();
  Json source = stored(std::as_bytes(std::span<const std::uint8_t>(compressed(bytes, stride, target))));
  source.update({{"byteStride", stride},
                 {"count", bytes.size() / stride},
                 {"mode", target == Target::vertices ? "ATTRIBUTES" : "TRIANGLES"}});
  extend(view, "EXT_meshopt_compression") = std::move(source);
  return add("bufferViews", std::move(view));
}

std::vector<std::byte> File::finish() {
  add("buffers", {{"byteLength", binary_.size()}});
  Json decoded{{"byteLength", decoded_size_}};
  extend(decoded, "EXT_meshopt_compression")["fallback"] = true;
  add("buffers", std::move(decoded));
  std::string text = root_.dump();
  text.resize(round_up<std::size_t>(text.size(), 4), ' ');

  std::vector<std::byte> file;
  const auto put_text = [&](std::string_view bytes) { file.append_range(std::as_bytes(std::span(bytes))); };
  const auto put_number = [&](std::size_t number) {
    for (const int shift : {0, 8, 16, 24}) file.push_back(static_cast<std::byte>(number >> shift));
  };
  constexpr std::size_t header_bytes = 12 + 8 + 8;
  put_text("glTF");
  put_number(2);
  put_number(header_bytes + text.size() + binary_.size());
  put_number(text.size());
  put_text("JSON");
  put_text(text);
  put_number(binary_.size());
  put_text({"BIN\0", 4});
  file.append_range(binary_);
  return file;
}

}  // namespace rushlight::kit::glb
