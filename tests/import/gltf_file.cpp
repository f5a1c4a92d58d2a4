#include "import/gltf_file.hpp"

#include <nlohmann/json.hpp>

#include "import/gltf.hpp"
#include "import/promises.hpp"

namespace rushlight::test {

using Json = nlohmann::json;

GltfFile::GltfFile() : json_(std::make_shared<Json>()) {
  set("", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{}]}]})");
  set_attribute("POSITION", "VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
}

void GltfFile::set(const std::string& place, std::string_view value) {
  (*json_)[Json::json_pointer(place)] = Json::parse(value);
}

int GltfFile::add(const std::string& list, std::string_view value) {
  Json& items = (*json_)[Json::json_pointer(list)];
  items.push_back(Json::parse(value));
  return static_cast<int>(items.size()) - 1;
}

int GltfFile::add_view(std::string_view bytes) {
  const auto view = std::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", buffer_.size(), bytes.size());
  buffer_ += bytes;
  buffer_.resize(round_up<std::size_t>(buffer_.size(), 4));
  set("/buffers/0/byteLength", static_cast<int>(buffer_.size()));
  return add("/bufferViews", view);
}

int GltfFile::add_accessor(std::string_view type, int code, std::string_view bytes, std::size_t value_count,
                           std::string_view members) {
  const int side = type == "SCALAR" ? 1 : type.back() - '0';
  const int width = type.starts_with("MAT") ? side * side : side;
  Json accessor = {{"type", type}, {"componentType", code}, {"count", value_count / width}};
  accessor["bufferView"] = add_view(bytes);
  accessor.merge_patch(Json::parse(members));
  return add("/accessors", accessor.dump());
}

void GltfFile::add_image(std::string_view bytes) {
  const int image = add("/images", std::format(R"({{"bufferView": {}}})", add_view(bytes)));
  const int texture = add("/textures", std::format(R"({{"source": {}}})", image));
  set("/materials/0/pbrMetallicRoughness/baseColorTexture/index", texture);
  set_in_primitive("/material", 0);
}

std::string GltfFile::json() const {
  return json_->dump();
}

std::string GltfFile::glb() const {
  const auto word = [](std::size_t value) { return bytes_of(std::vector{static_cast<std::uint32_t>(value)}); };
  std::string text = json();
  text.resize(round_up<std::size_t>(text.size(), 4), ' ');
  const std::string chunks = word(text.size()) + "JSON" + text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

scene::Model GltfFile::read(std::string_view contents) {
  warnings_.clear();
  const Log log = [&](Severity /*severity*/, std::string_view message) { warnings_.emplace_back(message); };
  scene::Model model = import::read_gltf(scratch_.write("model.glb", contents), log);
  EXPECT_EQ(broken_promise(model), "");
  return model;
}

std::string GltfFile::error(std::string_view contents) {
  const std::string message = error_of([&] { read(contents); });
  EXPECT_TRUE(message.starts_with((scratch_ / "model.glb").string() + ": ")) << message;
  EXPECT_FALSE(message.contains('\n')) << message;
  return message;
}

}  // namespace rushlight::test
