#include <ImfRgbaFile.h>

#include <cmath>
#include <numbers>

#include "cli/program.hpp"

namespace rushlight::test {
namespace {

constexpr int side = 32;
constexpr double pixels_per_metre = side / 4.0;

class Exr {
 public:
  explicit Exr(const std::filesystem::path& path) {
    Imf::RgbaInputFile file(path.c_str());
    if (file.dataWindow().max != Imath::V2i(side - 1)) throw Error("the picture has the wrong size");
    file.setFrameBuffer(pixels_.data(), 1, side);
    file.readPixels(0, side - 1);
  }

  [[nodiscard]] Imf::Rgba at(int x, int y = side / 2) const { return pixels_[y * side + x]; }
  [[nodiscard]] Imf::Rgba middle() const { return at(side / 2); }
  [[nodiscard]] Imf::Rgba corner() const { return at(0, 0); }

  /// Pixels of the middle row in which the first channel is not 0.
  [[nodiscard]] int width_covered() const {
    int count = 0;
    for (int x = 0; x < side; ++x) {
      if (at(x).r != 0) ++count;
    }
    return count;
  }

 private:
  std::vector<Imf::Rgba> pixels_ = std::vector<Imf::Rgba>(std::size_t{side} * side);
};

class Render : public Program {
 protected:
  void render(const std::string& output, const Words& flags, const std::string& scene = "square.gltf") const {
    const Words command{"render", scene, "-o", output, "--size", std::format("{0}x{0}", side), "--device", "cpu"};
    const Outcome outcome = rushlight(command + flags);
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(outcome.out + outcome.err, "");
  }

  [[nodiscard]] Exr still(const Words& flags) const {
    render("still.exr", flags);
    return Exr(scratch / "still.exr");
  }
};

TEST_F(Render, TheFirstCameraSeesTheFirstClipUnlessOthersAreNamed) {
  EXPECT_NEAR(still({"--view", "depth", "--time", "1.5"}).middle().r, 5 - 1.5, 0.01);

  const Exr slid = still({"--view", "DEPTH", "--time", "1", "--camera", "far", "--animation", "slide"});
  EXPECT_NEAR(slid.at(side - 2).r, 8, 0.01);
  EXPECT_EQ(slid.at(side / 2 - 2).r, 0);
}

constexpr std::string_view square_toml = R"(version = 1
model = [{file = "square.gltf", play = "approach"}]
camera = [{name = "dolly", height = 4, path = {points = [[0, 0, 10], [0, 0, 30]], speed = 3, face = false}}]
environment.colour = [1, 2, 3]
settings.view.mode = "depth"
)";

TEST_F(Render, ASceneFileGivesTheDefaultsAndFlagsOverrideThem) {
  scratch.write("Square.TOML", square_toml);
  const auto of_file = [this](const Words& flags) {
    render("still.exr", flags, "Square.TOML");
    return Exr(scratch / "still.exr");
  };
  EXPECT_NEAR(of_file({"--time", "1"}).middle().r, 13 - 1, 0.01);
  EXPECT_NEAR(of_file({"--frames", "3:3", "--fps", "2"}).middle().r, 14.5 - 1.5, 0.01);
  EXPECT_NEAR(of_file({"--camera", "far"}).middle().r, 8, 0.01);
  EXPECT_NEAR(of_file({"--set", "view.mode=colour"}).corner().b, 3, 0.01);
  EXPECT_EQ(of_file({"--view", "colour", "--env", "none"}).corner().b, 0);
  EXPECT_TRUE(ended(rushlight({"render", "Square.TOML", "-o", "a.png", "--camera", "x"}), 1, {"dolly, near, far"}));
  EXPECT_TRUE(ended(rushlight({"render", "Square.TOML", "-o", "a.png", "--animation", "slide"}), 2, {"play"}));
}

TEST_F(Render, DemosAreFoundBesideAProgramThatHasBeenMoved) {
  std::filesystem::create_directory(scratch / "bin");
  std::filesystem::create_directory(scratch / "content");
  std::filesystem::copy_file(RUSHLIGHT_PROGRAM, scratch / "bin/rushlight");
  scratch.write("content/sky.toml", "version = 1\nenvironment.colour = 7");
  const auto demo = [this](const std::string& name) {
    const Words command{scratch / "bin/rushlight", "render", name, "-o", "sky.exr", "--size", "32x32"};
    return run_process(scratch.folder(), command);
  };
  ASSERT_TRUE(ended(demo("demo:Sky"), 0));
  EXPECT_NEAR(Exr(scratch / "sky.exr").middle().g, 7, 0.01);
  EXPECT_TRUE(ended(demo("demo:sea"), 1, {"demo:sea", "demo:sky"}));
}

TEST_F(Render, StudioLightingComesOnlyWithoutAnEnvironment) {
  const Exr dark = still({"--env", "none"});
  EXPECT_NEAR(dark.middle().r, 4, 0.05);
  EXPECT_EQ(dark.corner().r, 0);
  EXPECT_GT(still({}).middle().r, 4.1);

  const Imf::Rgba sky = still({"--env", "0.25,0.5,1"}).corner();
  EXPECT_NEAR(sky.r, 0.25, 0.01);
  EXPECT_NEAR(sky.b, 1, 0.01);
}

TEST_F(Render, SettingsOverrideTheStudios) {
  render("plain é.PNG", {"--validate"});
  render("same.png", {"--set", "exposure.auto=false", "--set", "tonemap.curve=neutral"});
  render("other.png", {"--set", "exposure.auto=true"});
  const std::string plain = contents(scratch / "plain é.PNG");
  EXPECT_TRUE(plain.starts_with("\x89PNG"));
  EXPECT_TRUE(plain == contents(scratch / "same.png"));
  EXPECT_FALSE(plain == contents(scratch / "other.png"));
}

TEST_F(Render, ASequenceCountsTimeFromFrameZero) {
  render("##.exr", {"--view", "depth", "--frames", "9:10", "--fps", "10", "--time", "0.5"});
  EXPECT_NEAR(Exr(scratch / "09.exr").middle().r, 5 - 1.4, 0.01);
  EXPECT_NEAR(Exr(scratch / "10.exr").middle().r, 5 - 1.5, 0.01);
  EXPECT_FALSE(std::filesystem::exists(scratch / "08.exr"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "11.exr"));
}

TEST_F(Render, ASplitShotHasTheSameCameraAndKeepsTheClipInSight) {
  const Words flags{"--view", "depth", "--animation", "slide", "--fps", "2"};
  render("whole#.exr", flags + Words{"--frames", "0:3"}, "no_camera.gltf");
  render("part#.exr", flags + Words{"--frames", "3:3"}, "no_camera.gltf");
  EXPECT_TRUE(contents(scratch / "whole3.exr") == contents(scratch / "part3.exr"));
  for (const char* name : {"whole0.exr", "whole3.exr"}) {
    const Exr frame(scratch / name);
    EXPECT_GT(frame.width_covered(), side / 4);
    EXPECT_EQ(frame.at(0).r + frame.at(side - 1).r, 0);
  }
}

TEST_F(Render, ATurntableGoesRoundOnce) {
  render("#.exr", {"--view", "depth", "--frames", "2:7", "--turntable", "--fps", "10000"});
  for (int step = 0; step < 6; ++step) {
    const double width = 2 * pixels_per_metre * std::abs(std::cos(step * std::numbers::pi / 3));
    EXPECT_NEAR(Exr(scratch / std::format("{}.exr", step + 2)).width_covered(), width, 1) << step;
  }
}

TEST_F(Render, MotionInAStillIsFromTheFrameBefore) {
  const Exr motion = still({"--view", "motion", "--animation", "slide", "--time", "0.5", "--fps", "4"});
  EXPECT_NEAR(motion.middle().r, pixels_per_metre / 4, 0.02);
  EXPECT_NEAR(motion.middle().g, 0, 0.02);
}

TEST_F(Render, AnOpenShutterSmearsAnEdgeIntoARamp) {
  const Exr blurred =
      still({"--animation", "slide", "--env", "none", "--fps", "0.5", "--shutter", "0.5", "--samples", "32"});
  // The right edge goes from x = 1 m to 2 m while the shutter is open.
  for (int x = side * 3 / 4 + 1; x < side - 1; ++x) {
    const double metres = (x + 0.5 - side / 2.0) / pixels_per_metre;
    EXPECT_NEAR(blurred.at(x).a, 2 - metres, 0.07) << x;
  }
}

}  // namespace
}  // namespace rushlight::test
