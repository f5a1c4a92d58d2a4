#include "offline/studio.hpp"
#include "progress.hpp"

namespace rushlight::test {
namespace {

using Sequence = Studio;

/// A swarm chases a moving torch. Early on a glowing wall slides into view, which the exposure takes long to follow.
constexpr std::string_view swarm_toml = R"(version = 1
start = 0.5
camera = [{position = [0, 2, 4], look_at = [0, 0, 0]}]
environment.colour = 0.02
swarm = {file = "rat.gltf", clip = "slide", count = 60, size = [3, 3], length = 0.4}
light = [{name = "torch", candela = 0.3, path = {points = [[-1, 1, 2], [1, 1, 2]], speed = 0.6}}]
lure = [{parent = "torch"}]
model = [{file = "square.gltf", scale = 3, path = {points = [[-16, 0, -3], [0, 0, -3]], speed = 20, face = false}}]
settings = {exposure.adaptation_time = 0.8, shadows.enabled = false}
)";

TEST_F(Sequence, ThreeRangesMatchTheWholeShot) {
  auto rat = nlohmann::json::parse(contents(scratch / "no_camera.gltf"));
  rat["materials"][0].erase("emissiveFactor");
  rat["nodes"][0]["rotation"] = {-0.6, 0, 0, 0.8};
  scratch.write("rat.gltf", rat.dump());
  scratch.write("swarm.toml", swarm_toml);
  for (const std::string shot : {"whole", "parts"}) {
    for (const std::string& range : shot == "whole" ? Words{"0:47"} : Words{"0:22", "23:39", "40:47"}) {
      render("swarm.toml", shot + "##.png", {"--frames", range});
    }
  }
  const std::string whole = decoded("whole%02d.png");
  EXPECT_GT(worst_decibels(whole, decoded("parts%02d.png")), 45);

  render("swarm.toml", "parts##.png", {"--frames", "40:47", "--pre-roll", "16"});
  EXPECT_LT(worst_decibels(whole, decoded("parts%02d.png")), 45) << "the exposure needs no pre-roll of its own";

  render("swarm.toml", "whole##.exr", {"--frames", "0:41", "--view", "depth"});
  render("swarm.toml", "parts##.exr", {"--frames", "41:41", "--view", "depth"});
  EXPECT_TRUE(contents(scratch / "whole41.exr") == contents(scratch / "parts41.exr"));
  EXPECT_FALSE(contents(scratch / "whole41.exr") == contents(scratch / "whole40.exr")) << "the swarm is not in sight";
}

/// Six panes fill the picture from one frame to the next, and overflow the list of transparent layers.
TEST_F(Sequence, AFrameThatOverflowsInFlightIsDrawnAgain) {
  auto pane = nlohmann::json::parse(contents(scratch / "no_camera.gltf"));
  pane["materials"][0] = {{"alphaMode", "BLEND"}, {"pbrMetallicRoughness", {{"baseColorFactor", {1, 0, 0, 0.2}}}}};
  scratch.write("pane.gltf", pane.dump());
  std::string scene = "version = 1\nenvironment.colour = 1\ncamera = [{position = [0, 0, 4]}]\n";
  scene += "settings = {exposure.auto = false, taa.enabled = false}\n";
  for (int depth = 0; depth < 6; ++depth) {
    scene += std::format(
        "[[model]]\nfile = 'pane.gltf'\nscale = 9\n"
        "path = {{points = [[-300, 0, -{0}], [0, 0, -{0}]], speed = 3000, face = false}}\n",
        depth);
  }
  scratch.write("panes.toml", scene);
  render("panes.toml", "flying#.png", {"--frames", "0:5", "--pre-roll", "0"});
  render("panes.toml", "alone#.png", {"--frames", "3:3", "--pre-roll", "0"});
  EXPECT_TRUE(contents(scratch / "flying3.png") == contents(scratch / "alone3.png"));
  EXPECT_LT(worst_decibels(decoded("flying2.png"), decoded("flying3.png")), 20);
  EXPECT_TRUE(std::filesystem::exists(scratch / "flying5.png"));
}

TEST_F(Sequence, CtrlCLeavesOnlyWholeFiles) {
  std::filesystem::create_directory(scratch / "shot");
  const Words endless = command("square.gltf", "shot/######.png", {"--frames", "0:999999"});
  EXPECT_TRUE(ended(interrupt_at("shot/000003.png", endless), 130, {"--resume"}));
  const Words files = files_in("shot");
  ASSERT_FALSE(files.empty());
  EXPECT_EQ(files.front(), "000000.png");
  EXPECT_EQ(files.back(), std::format("{:06}.png", files.size() - 1));
  EXPECT_EQ(decoded("shot/%06d.png").size(), files.size() * frame_bytes);
}

TEST_F(Sequence, ResumeFillsTheGapsAndTouchesNothingElse) {
  const Words flags{"--frames", "0:29", "--animation", "slide", "--set", "taa.enabled=false"};
  render("square.gltf", "##.png", flags);
  const std::string whole = decoded("%02d.png");
  const std::string kept = contents(scratch / "01.png");
  scratch.write("01.png", "kept");
  scratch.write("02.png", "");
  for (const char* name : {"05.png", "06.png", "29.png"}) std::filesystem::remove(scratch / name);

  render("square.gltf", "##.png", flags + Words{"--resume"});
  EXPECT_EQ(contents(scratch / "01.png"), "kept");
  scratch.write("01.png", kept);
  EXPECT_GT(worst_decibels(whole, decoded("%02d.png")), 45);
}

TEST_F(Sequence, ResumeSaysWhatItKeepsAndWarnsOfANewerScene) {
  const Words flags{"--frames", "0:1", "--pre-roll", "0", "--resume"};
  render("square.gltf", "#.png", flags);
  const auto earlier = std::filesystem::last_write_time(scratch / "square.gltf") - std::chrono::hours(1);
  std::filesystem::last_write_time(scratch / "1.png", earlier);
  const Words said{"is newer than 1.png, which is kept", "kept as it is"};
  EXPECT_TRUE(ended(rushlight(command("square.gltf", "#.png", flags)), 0, said));
}

TEST_F(Sequence, HdrFramesHaveSixteenBits) {
  constexpr std::size_t bit_depth_offset = 24;
  render("square.gltf", "#.png", {"--frames", "0:1", "--hdr", "--pre-roll", "0"});
  EXPECT_EQ(contents(scratch / "1.png").at(bit_depth_offset), 16);
  EXPECT_TRUE(ended(rushlight(command("square.gltf", "a.jpg", {"--hdr"})), 2, {"--hdr", ".png"}));
}

TEST(Progress, TellsTheTimeLeft) {
  EXPECT_EQ(cli::progress_line("frames", 0, 8, {}), "[....................] 0 of 8 frames");
  EXPECT_EQ(cli::progress_line("frames", 100, 400, 4),
            "[#####...............] 100 of 400 frames, 4.0 a second, 1:15 left");
  EXPECT_TRUE(cli::progress_line("frames", 2, 1000, 0.25).ends_with("4.0 s each, 1:06:32 left"));
  EXPECT_TRUE(cli::progress_line("frames", 8, 8, 2).ends_with("#] 8 of 8 frames, 2.0 a second"));
}

}  // namespace
}  // namespace rushlight::test
