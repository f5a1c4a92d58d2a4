#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "import/gltf_file.hpp"

namespace rushlight::test {
namespace {

/// A triangle whose colour at each corner is its position.
std::string draco_triangle() {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const int colour = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
  const std::vector<vec3>& corners = GltfFile::corners;
  const std::uint8_t colours[3][3] = {{0, 0, 0}, {255, 0, 0}, {0, 255, 0}};
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), corners.data(), &corners[1], &corners[2]);
  builder.SetAttributeValuesForFace(colour, draco::FaceIndex(0), colours[0], colours[1], colours[2]);
  draco::EncoderBuffer buffer;
  EXPECT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
  return {buffer.data(), buffer.size()};
}

void add_draco(GltfFile& file, std::string_view compressed) {
  file.set("/accessors", R"([{"type": "VEC3", "componentType": 5126, "count": 3},
                             {"type": "VEC3", "componentType": 5121, "count": 3, "normalized": true}])");
  file.set_in_primitive("/attributes/COLOR_0", 1);
  file.set_in_primitive("/extensions/KHR_draco_mesh_compression/attributes", R"({"POSITION": 0, "COLOR_0": 1})");
  file.set_in_primitive("/extensions/KHR_draco_mesh_compression/bufferView", file.add_view(compressed));
}

TEST(Draco, KeepsTheWindingAndEachCornersAttributes) {
  GltfFile file;
  add_draco(file, draco_triangle());
  const scene::Primitive primitive = file.read_primitive();
  ASSERT_EQ(primitive.indices.size(), 3U);
  const auto corner = [&](int index) { return primitive.positions[primitive.indices[index]]; };
  EXPECT_EQ(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), vec3(0, 0, 1));
  for (const uint vertex : primitive.indices) {
    EXPECT_EQ(primitive.colours.at(vertex), vec4(primitive.positions[vertex], 1));
  }
}

TEST(Draco, FaultsAreNamed) {
  GltfFile file;
  add_draco(file, draco_triangle().substr(0, 20));
  EXPECT_TRUE(mentions(file.error(), {"meshes[0].primitives[0].extensions.KHR_draco_mesh_compression", "damaged"}));
  add_draco(file, draco_triangle());
  file.set_in_primitive("/extensions/KHR_draco_mesh_compression/attributes/POSITION", 7);
  EXPECT_TRUE(mentions(file.error(), {"attributes.POSITION", "no such attribute"}));
}

/// Gives a view this compressed data, and leaves a fallback that has no bytes.
void compress_view(GltfFile& file, int view, const std::string& extension, std::string_view compressed,
                   std::string_view members) {
  const std::string place = std::format("/bufferViews/{}", view);
  const std::size_t offset = file.buffer().size();
  file.add_view(compressed);
  file.set("/buffers/1", R"({"byteLength": 1000})");
  file.set(place + "/buffer", 1);
  file.set(place + "/extensions/" + extension,
           std::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}, "count": 3, {}}})", offset,
                       compressed.size(), members));
}

template <class Encode>
std::string encoded(const Encode& encode) {
  std::string bytes(1024, '\0');
  bytes.resize(encode(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size()));
  return bytes;
}

std::string meshopt_vertices(const void* vertices, std::size_t stride) {
  return encoded([&](auto* bytes, auto size) { return meshopt_encodeVertexBuffer(bytes, size, vertices, 3, stride); });
}

TEST(Meshopt, DecodesEveryModeUnderBothNames) {
  const std::vector<uint> indices = {0, 1, 2};
  const std::pair<std::string_view, std::string> index_modes[] = {
      {"TRIANGLES",
       encoded([&](auto* out, auto size) { return meshopt_encodeIndexBuffer(out, size, indices.data(), 3); })},
      {"INDICES",
       encoded([&](auto* out, auto size) { return meshopt_encodeIndexSequence(out, size, indices.data(), 3); })},
  };
  for (const std::string name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
    for (const auto& [mode, compressed] : index_modes) {
      GltfFile file;
      file.set_in_primitive("/indices", file.add_accessor<std::uint16_t>("SCALAR", {9, 9, 9}));
      compress_view(file, 0, name, meshopt_vertices(GltfFile::corners.data(), 12),
                    R"("mode": "ATTRIBUTES", "byteStride": 12)");
      compress_view(file, 1, name, compressed, std::format(R"("mode": "{}", "byteStride": 2)", mode));
      const scene::Primitive primitive = file.read_primitive();
      EXPECT_EQ(primitive.positions, GltfFile::corners);
      EXPECT_EQ(primitive.indices, indices);
    }
  }
}

TEST(Meshopt, UndoesFilters) {
  const std::vector<vec4> values(3, vec4(0.48, 0.6, 0.64, 1));
  std::vector<std::uint16_t> normals(12);
  std::vector<std::uint16_t> colours(12);
  meshopt_encodeFilterOct(normals.data(), 3, 8, 16, &values[0].x);
  meshopt_encodeFilterColor(colours.data(), 3, 8, 16, &values[0].x);

  GltfFile file;
  file.set_attribute("NORMAL", "VEC3", std::vector<std::int16_t>(9), R"({"normalized": true})");
  file.set_attribute("COLOR_0", "VEC4", std::vector<std::uint16_t>(12), R"({"normalized": true})");
  file.set("/bufferViews/1/byteStride", 8);
  const std::string name = "KHR_meshopt_compression";
  const std::string members = R"("mode": "ATTRIBUTES", "byteStride": 8, "filter": )";
  compress_view(file, 1, name, meshopt_vertices(normals.data(), 8), members + R"("OCTAHEDRAL")");
  compress_view(file, 2, name, meshopt_vertices(colours.data(), 8), members + R"("COLOR")");
  const scene::Primitive primitive = file.read_primitive();
  EXPECT_TRUE(near(primitive.normals.at(2), vec3(values[0]), 1e-3));
  EXPECT_TRUE(near(primitive.colours.at(2), values[0], 1e-3));
}

TEST(Meshopt, FaultsAreNamed) {
  GltfFile file;
  const std::string place = "/bufferViews/0/extensions/EXT_meshopt_compression";
  compress_view(file, 0, "EXT_meshopt_compression", "junk", R"("mode": "ATTRIBUTES", "byteStride": 12)");
  EXPECT_TRUE(mentions(file.error(), {"bufferViews[0].extensions.EXT_meshopt_compression", "damaged"}));
  file.set(place + "/count", 100'000'000);
  EXPECT_TRUE(mentions(file.error(), {"4 compressed bytes cannot hold"}));
  file.set(place + "/filter", R"("QUATERNION")");
  EXPECT_TRUE(mentions(file.error(), {"byteStride: is 12"}));
}

}  // namespace
}  // namespace rushlight::test
