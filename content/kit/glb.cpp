#include <cmath>
#include <cstddef>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "base/files.hpp"
#include "export/encode.hpp"
#include "kit/model.hpp"

namespace rushlight::kit {

namespace {

using Json = nlohmann::json;

constexpr int gl_unsigned_int = 5125;
constexpr int gl_float = 5126;
constexpr int gl_array_buffer = 34962;
constexpr int gl_element_array_buffer = 34963;

Json array_of(dvec3 v) {
  return {v.x, v.y, v.z};
}

std::size_t append(Json& list, Json item) {
  list.push_back(std::move(item));
  return list.size() - 1;
}

class Writer {
 public:
  void add_part(const Part& part) {
    Json primitive = geometry(part.mesh, part.textures != nullptr ? part.textures->metres : 1);
    primitive["material"] = append(root_["materials"], material(part));
    const std::size_t mesh = append(root_["meshes"], {{"primitives", Json::array({primitive})}});
    add_node({{"name", part.name}, {"mesh", mesh}}, {});
  }

  void add_light(const Light& light) {
    Json entry{{"type", light.type == LightType::directional ? "directional" : "point"},
               {"color", array_of(to_glm(light.colour))},
               {"intensity", light.intensity}};
    if (std::isfinite(light.range)) entry["range"] = light.range;
    Json node;
    node["extensions"]["KHR_lights_punctual"]["light"] =
        append(root_["extensions"]["KHR_lights_punctual"]["lights"], entry);
    add_node(node, {.position = light.position, .rotation = Camera::look_at({}, light.direction).rotation});
  }

  void add_camera(const Camera& camera) {
    const Json lens{{"yfov", glm::radians(camera.vertical_fov)}, {"znear", camera.near_plane}};
    const std::size_t index =
        append(root_["cameras"], {{"name", "main"}, {"type", "perspective"}, {"perspective", lens}});
    add_node({{"camera", index}}, {.position = camera.position, .rotation = camera.rotation});
  }

  encode::Bytes finish() {
    append(root_["buffers"], {{"byteLength", binary_.size()}});
    std::string text = root_.dump();
    text.resize(round_up<std::size_t>(text.size(), 4), ' ');

    encode::Bytes file;
    const auto put_text = [&](std::string_view bytes) { file.append_range(std::as_bytes(std::span(bytes))); };
    const auto put_number = [&](std::size_t number) {
      for (const int shift : {0, 8, 16, 24}) {
        file.push_back(static_cast<std::byte>(number >> shift));
      }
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

 private:
  void add_node(Json node, const Transform& place) {
    node["translation"] = array_of(to_glm(place.position));
    node["rotation"] = {place.rotation.x, place.rotation.y, place.rotation.z, place.rotation.w};
    append(root_["scenes"][0]["nodes"], append(root_["nodes"], std::move(node)));
  }

  std::size_t view(std::span<const std::byte> bytes, Json entry = Json::object()) {
    entry.update({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
    binary_.append_range(bytes);
    binary_.resize(round_up<std::size_t>(binary_.size(), 4));
    return append(root_["bufferViews"], std::move(entry));
  }

  Json geometry(Mesh mesh, float metres_per_tile) {
    Box bounds;
    for (Vertex& vertex : mesh.vertices) {
      bounds.include(vertex.position);
      vertex.uv /= metres_per_tile;
      vertex.colour = glm::clamp(vertex.colour, 0.0F, 1.0F);
    }
    const std::size_t vertices =
        view(std::as_bytes(std::span(mesh.vertices)), {{"byteStride", sizeof(Vertex)}, {"target", gl_array_buffer}});
    const auto attribute = [&](const char* type, std::size_t offset) {
      return append(root_["accessors"], {{"bufferView", vertices},
                                         {"byteOffset", offset},
                                         {"componentType", gl_float},
                                         {"count", mesh.vertices.size()},
                                         {"type", type}});
    };

    Json primitive;
    Json& attributes = primitive["attributes"];
    attributes["POSITION"] = attribute("VEC3", offsetof(Vertex, position));
    root_["accessors"].back().update({{"min", array_of(bounds.min)}, {"max", array_of(bounds.max)}});
    attributes["NORMAL"] = attribute("VEC3", offsetof(Vertex, normal));
    attributes["TEXCOORD_0"] = attribute("VEC2", offsetof(Vertex, uv));
    attributes["COLOR_0"] = attribute("VEC3", offsetof(Vertex, colour));
    const std::size_t indices = view(std::as_bytes(std::span(mesh.indices)), {{"target", gl_element_array_buffer}});
    primitive["indices"] = append(root_["accessors"], {{"bufferView", indices},
                                                       {"componentType", gl_unsigned_int},
                                                       {"count", mesh.indices.size()},
                                                       {"type", "SCALAR"}});
    return primitive;
  }

  Json texture(const Picture& picture) {
    if (!textures_.contains(&picture)) {
      const std::size_t image =
          append(root_["images"], {{"bufferView", view(encode::png(picture))}, {"mimeType", "image/png"}});
      textures_[&picture] = append(root_["textures"], {{"source", image}});
    }
    return {{"index", textures_[&picture]}};
  }

  Json material(const Part& part) {
    Json entry{{"name", part.name}, {"doubleSided", part.double_sided}};
    Json& surface = entry["pbrMetallicRoughness"];
    surface = {{"baseColorFactor", {part.colour.r, part.colour.g, part.colour.b, 1}},
               {"roughnessFactor", part.roughness},
               {"metallicFactor", part.metallic}};
    if (part.textures != nullptr) {
      surface["baseColorTexture"] = texture(part.textures->colour);
      surface["metallicRoughnessTexture"] = texture(part.textures->occlusion_roughness_metallic);
      entry["occlusionTexture"] = surface["metallicRoughnessTexture"];
      entry["normalTexture"] = texture(part.textures->normal);
    }
    if (part.glow_map) {
      entry["emissiveFactor"] = {1, 1, 1};
      entry["emissiveTexture"] = texture(*part.glow_map);
      entry["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = part.glow;
    }
    return entry;
  }

  Json root_{{"asset", {{"version", "2.0"}, {"generator", "Rushlight"}}},
             {"extensionsUsed", Json::array({"KHR_lights_punctual", "KHR_materials_emissive_strength"})},
             {"scene", 0}};
  encode::Bytes binary_;
  std::map<const Picture*, std::size_t> textures_;
};

}  // namespace

void save_glb(const Model& model, const std::filesystem::path& path) {
  Writer writer;
  for (const Part& part : model.parts) {
    writer.add_part(part);
  }
  for (const Light& light : model.lights) {
    writer.add_light(light);
  }
  writer.add_camera(model.camera);
  replace_file(path, writer.finish());
}

}  // namespace rushlight::kit
