#include <regex>
#include <sstream>

#include "scene_file/fixture.hpp"

namespace rushlight::test {
namespace {

class Manual : public SceneFiles {
 protected:
  static std::string page() {
    std::ostringstream text;
    text << std::ifstream(RUSHLIGHT_SOURCE_DIR "/docs/scene-files.md").rdbuf();
    for (const auto& other : std::filesystem::directory_iterator(RUSHLIGHT_SOURCE_DIR "/docs")) {
      const bool is_another_page = other.path().extension() == ".md" && other.path().stem() != "scene-files";
      if (is_another_page) text << std::ifstream(other.path()).rdbuf();
    }
    return text.str();
  }

  static std::vector<std::string> matches(const std::string& text, const char* pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
  }

  /// Something of the right kind for each file that an example names.
  void write_stand_in(const std::string& name) {
    const std::filesystem::path path = scratch / name;
    if (name.ends_with(".glb")) scratch.write(name, tile_gltf);
    if (name.ends_with(".cube")) scratch.write(name, "LUT_1D_SIZE 2\n0 0 0\n1 1 1\n");
    if (name.ends_with(".hdr"))
      scratch.write(name, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x80\x80\x81\x80\x80\x80\x81");
    if (name.ends_with(".png"))
      save(Picture{.size = {.width = 2, .height = 2}, .rgba = std::vector<std::uint8_t>(16, 9)}, path);
  }
};

TEST_F(Manual, EveryExampleLoads) {
  const std::string text = page();
  std::vector<std::filesystem::path> examples;
  for (std::size_t start = text.find("```toml\n"); start != std::string::npos; start = text.find("```toml\n", start)) {
    start = text.find('\n', start) + 1;
    const std::string example = text.substr(start, text.find("```", start) - start);
    const std::vector<std::string> title = matches(example, R"(^# (\w+\.toml))");
    examples.push_back(scratch.write(title.empty() ? std::format("{}.toml", start) : title.front(), example));
    for (const std::string& name : matches(example, R"re("(\w+\.\w+)")re")) write_stand_in(name);
  }
  ASSERT_GE(examples.size(), 6);
  for (const std::filesystem::path& example : examples) {
    EXPECT_NO_THROW(SceneInstance(scene, SceneFile::load(example)).set_time(1));
  }
}

// The error for a key that is like no other lists those that its table takes.
TEST_F(Manual, EveryKeyIsInIt) {
  const std::string text = page();
  for (const char* table : {
           "",
           "[[model]]\nfile = 'tile.gltf'",
           "[[model]]\nfile = 'tile.gltf'\n[model.play]\nclip = 'walk'",
           "[[model]]\nfile = 'tile.gltf'\n[model.material.stone]",
           "[[model]]\nfile = 'tile.gltf'\n[model.material.stone.normal_map]\nfile = ''",
           "[[model]]\nfile = 'tile.gltf'\n[[model.decal]]",
           "[[decal]]\nsize = 1",
           "[[light]]",
           "[[light]]\n[light.flicker]\namount = 1",
           "[[camera]]",
           "[[reflection_probe]]\nsize = 1",
           "[[irradiance_volume]]\nsize = 1",
           "[[marker]]\n[marker.path]\npoints = [[0, 0, 0], [1, 0, 0]]",
           "[[marker]]\n[marker.array]\ncount = 1\nstep = [0, 0, 0]",
           "[[marker]]\n[marker.ring]\ncount = 1\nradius = 1",
           "[[marker]]\n[marker.scatter]\ncount = 1\nradius = 1",
           "[[marker]]\n[marker.keep]",
           "[terrain]\nheights = 'tile.bin'\nsize = [1, 1, 1]\n[terrain.trails]\ndepth = 1",
           "[[model]]\nfile = 'tile.gltf'\n[model.capsule.footprint]",
           "[environment]",
           "[weather]",
           "[[force]]",
           "[[model]]\nfile = 'tile.gltf'\n[[model.capsule]]",
       }) {
    const std::string message = error_of([&] { place(std::format("{}\nqqqqqqqq = 0", table)); });
    ASSERT_TRUE(message.contains("it takes")) << message;
    for (const std::string& key : matches(message.substr(message.find("it takes")), R"((\w+)[,)])")) {
      EXPECT_TRUE(text.contains("`" + key + "`") || text.contains("[" + key + "]") || key == "version") << key;
    }
  }
}

}  // namespace
}  // namespace rushlight::test
