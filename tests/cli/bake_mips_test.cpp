#include "cli/program.hpp"
#include "rushlight/picture.hpp"

namespace rushlight::test {
namespace {

class BakeMips : public Program {
 protected:
  BakeMips() { save(Picture{.size = {.width = 1, .height = 1}, .rgba = {128, 128, 255, 255}}, scratch / "flat.png"); }

  [[nodiscard]] Outcome bake(const Words& arguments) const {
    return rushlight(Words{"bake-mips", "--normal-out", "n.KTX2", "--roughness-out", "r.dds"} + arguments);
  }
};

TEST_F(BakeMips, WritesEachChainInTheFormatOfItsName) {
  ASSERT_TRUE(ended(bake({"flat.png", "--roughness-map", "flat.png", "--roughness", "0.5"}), 0, {}));
  EXPECT_TRUE(contents(scratch / "n.KTX2").starts_with("\xABKTX 20"));
  EXPECT_TRUE(contents(scratch / "r.dds").starts_with("DDS "));
  EXPECT_TRUE(contents(scratch / "r.dds").ends_with("\x80\x40\xFF\xFF"));
}

TEST_F(BakeMips, RefusesBeforeItWrites) {
  EXPECT_TRUE(ended(bake({"flat.png"}), 2, {"--roughness-map", "--roughness"}));
  EXPECT_TRUE(ended(bake({"flat.png", "--roughness", "1.5"}), 2, {"--roughness"}));
  EXPECT_TRUE(ended(bake({"flat.png", "--roughness", "1", "--roughness-out", "r.png"}), 2, {"r.png", ".ktx2 or .dds"}));
  EXPECT_TRUE(ended(bake({"flat.png", "--roughness", "1", "--roughness-out", "gone/r.dds"}), 1, {"no folder"}));
  EXPECT_TRUE(ended(bake({"gone.png", "--roughness", "1"}), 1, {"gone.png"}));
  EXPECT_FALSE(std::filesystem::exists(scratch / "n.KTX2"));
}

}  // namespace
}  // namespace rushlight::test
