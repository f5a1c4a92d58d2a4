#include "rushlight/settings.hpp"

#include <set>

#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

TEST(Settings, EachIsDeclaredOnceAndAcceptsItsOwnDefault) {
  std::set<std::string> keys;
  Settings settings;
  for (const SettingInfo& info : Settings::all()) {
    EXPECT_TRUE(keys.insert(info.key).second) << info.key;
    settings.set(info.key, info.initial);
    EXPECT_EQ(settings.get(info.key), info.initial) << info.key;
  }
  EXPECT_TRUE(keys.contains("raster.mode"));
}

TEST(Settings, TextIsReadAsPeopleTypeIt) {
  Settings settings;
  settings.set(" Bloom.Enabled", "OFF ");
  settings.set("exposure.ev", "+2.5");
  settings.set("tonemap.curve", "ACES");
  EXPECT_EQ(settings.get("bloom.enabled"), SettingValue(false));
  EXPECT_EQ(settings.get("exposure.ev"), SettingValue(2.5));
  EXPECT_EQ(settings.get("tonemap.curve"), SettingValue("aces"));
}

TEST(Settings, ARefusalNamesTheCauseAndChangesNothing) {
  Settings settings;
  const auto refusal = [&](const char* key, const char* value) { return error_of([&] { settings.set(key, value); }); };
  EXPECT_TRUE(refusal("blom.enabled", "true").contains("the nearest is bloom.enabled"));
  EXPECT_TRUE(refusal("exposure.ev", "2,5").contains("the decimal mark is a point"));
  EXPECT_TRUE(refusal("exposure.ev", "nan").contains("from -30 to 30"));
  EXPECT_TRUE(refusal("shadows.cascades", "2.5").contains("whole number"));
  EXPECT_TRUE(refusal("raster.mode", "fast").contains("auto, compute, hardware, hybrid"));
  EXPECT_EQ(settings.get("exposure.ev"), SettingValue(0.0));
}

}  // namespace
}  // namespace rushlight::test
