#include "import/gltf_file.hpp"

namespace rushlight::test {
namespace {

/// `GltfFile::corners`.
constexpr std::string_view corners_base64 = "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";

std::vector<vec3> positions_in(const scene::Model& model) {
  return model.meshes.at(0).primitives.at(0).positions;
}

std::string with_uri(GltfFile& file, std::string_view uri) {
  file.set("/buffers/0/uri", std::format("\"{}\"", uri));
  return file.json();
}

TEST(Container, ReadsAGlb) {
  EXPECT_EQ(positions_in(GltfFile().read()), GltfFile::corners);
}

TEST(Container, ReadsDataUris) {
  for (const std::string_view start :
       {"data:application/octet-stream;base64,", "DATA:;BASE64,\\r\\n", "data:;base64,%20"}) {
    GltfFile file;
    EXPECT_EQ(positions_in(file.read(with_uri(file, std::format("{}{}", start, corners_base64)))), GltfFile::corners);
  }
  GltfFile file;
  std::string escaped = "data:,";
  for (const unsigned char byte : file.buffer()) {
    escaped += std::format("%{:02x}", byte);
  }
  EXPECT_EQ(positions_in(file.read(with_uri(file, escaped))), GltfFile::corners);
  EXPECT_TRUE(mentions(file.error(with_uri(file, "data:;base64,AA*A")), {"buffers[0].uri", "base64"}));
}

TEST(Container, SkipsAByteOrderMark) {
  GltfFile file;
  const std::string text = with_uri(file, std::format("data:;base64,{}", corners_base64));
  EXPECT_EQ(positions_in(file.read("\xEF\xBB\xBF" + text + "\r\n")), GltfFile::corners);
}

TEST(Container, FindsFilesAsExportersNameThem) {
  const std::pair<std::string_view, std::string_view> names_and_uris[] = {
      {"a b.bin", "a%20b.bin"},
      {"a b.bin", "a b.bin"},
      {"❤.bin", "%E2%9D%a4.bin"},
      {"❤.bin", "❤.bin"},
      {"50%.bin", "50%.bin"},
      {"a%20b.bin", "a%20b.bin"},
      {"Parts/a.bin", R"(Parts\\a.bin)"},
      {"Parts/a.bin", "parts/A.BIN"},
      {"a.bin", "./Parts/../a.bin"},
  };
  for (const auto& [name, uri] : names_and_uris) {
    GltfFile file;
    std::filesystem::create_directory(file.scratch() / "Parts");
    file.scratch().write(name, file.buffer());
    EXPECT_EQ(positions_in(file.read(with_uri(file, uri))), GltfFile::corners) << uri;
  }
}

TEST(Container, DoesNotGuessBetweenLetterCases) {
  GltfFile file;
  file.scratch().write("a.BIN", file.buffer());
  if (std::filesystem::exists(file.scratch() / "A.bin")) GTEST_SKIP() << "this file system ignores letter case";
  file.scratch().write("A.bin", file.buffer());
  EXPECT_TRUE(mentions(file.error(with_uri(file, "a.bin")), {"buffers[0].uri", "a.bin", "letter case"}));
}

TEST(Container, NamesAMissingOrShortBuffer) {
  GltfFile file;
  EXPECT_TRUE(mentions(file.error(file.json()), {"buffers[0]", "no uri"}));
  EXPECT_TRUE(mentions(file.error(with_uri(file, "gone.bin")), {"buffers[0].uri", "gone.bin", "does not exist"}));
  file.scratch().write("short.bin", "1234");
  EXPECT_TRUE(mentions(file.error(with_uri(file, "short.bin")), {"buffers[0]", "short.bin", "truncated"}));
  EXPECT_TRUE(mentions(file.error(with_uri(file, "short.bin%00.png")), {"buffers[0].uri", "not a file name"}));
  EXPECT_TRUE(mentions(file.error(with_uri(file, ".")), {"buffers[0].uri", "cannot be read"}));
}

TEST(Container, RefusesRemoteUris) {
  for (const std::string_view uri :
       {"https://models.invalid/a.bin", "//models.invalid/a.bin", R"(\\\\models.invalid\\a.bin)"}) {
    GltfFile file;
    EXPECT_TRUE(mentions(file.error(with_uri(file, uri)), {"buffers[0].uri", "never fetched"}));
  }
}

TEST(Container, RefusesAGlbCutAtAnyLength) {
  GltfFile file;
  const std::string whole = file.glb();
  for (std::size_t length = 4; length < whole.size(); ++length) {
    EXPECT_TRUE(mentions(file.error(whole.substr(0, length)), {"truncated"})) << length;
  }
}

TEST(Container, SaysWhyAFileIsNotGltf) {
  GltfFile file;
  EXPECT_TRUE(mentions(file.error(""), {"is empty"}));
  EXPECT_TRUE(mentions(file.error("{\n\"asset\": NaN}"), {"JSON", "line 2"}));
  EXPECT_TRUE(mentions(file.error("[]"), {"not glTF"}));
  EXPECT_TRUE(mentions(file.error("{}"), {"asset"}));
  EXPECT_TRUE(mentions(file.error("\xFF\xFE{"), {"UTF-16"}));
  EXPECT_TRUE(mentions(file.error("version https://git-lfs.invalid/spec/v1\n"), {"Git LFS"}));
  EXPECT_TRUE(mentions(file.error(R"({"asset": {"version": "1.0"}})"), {"asset.version", "1.0"}));
  EXPECT_TRUE(mentions(file.error(std::string(1'000'000, '[')), {"nested", "256"}));
}

TEST(Container, BracketsInStringsAreNotNesting) {
  GltfFile file;
  const std::string brackets(1000, '[');
  file.set("/nodes/0/name", std::format(R"("\"{}")", brackets));
  EXPECT_EQ(file.read().nodes[0].name, '"' + brackets);
}

TEST(Extensions, AnUnknownOneWarnsOnceOrIsNamedInTheError) {
  GltfFile file;
  file.set("/extensionsUsed", R"(["EXT_new", "KHR_materials_unlit", "EXT_new"])");
  file.set("/extensionsRequired", R"(["KHR_materials_unlit"])");
  file.read();
  ASSERT_EQ(file.warnings().size(), 1U);
  EXPECT_TRUE(mentions(file.warnings()[0], {"model.glb", "EXT_new"}));

  file.add("/extensionsRequired", R"("EXT_new")");
  EXPECT_TRUE(mentions(file.error(), {"extensionsRequired", "EXT_new"}));
  EXPECT_TRUE(file.warnings().empty());
}

}  // namespace
}  // namespace rushlight::test
