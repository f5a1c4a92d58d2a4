#include "arguments.hpp"

#include <gtest/gtest.h>

#include "output.hpp"

namespace rushlight::cli {
namespace {

TEST(Arguments, NumbersAreDecimalAndWhole) {
  EXPECT_EQ(parse_integer("010", 0, 100), 10);
  EXPECT_EQ(parse_number(" +2.5e1 ", 0, 100), 25);
  for (const char* text : {"", "1,5", "nan", "inf", "1e999", "0x10", "2s", "-1", "101"}) {
    EXPECT_THROW(parse_number(text, 0, 100), Error) << text;
  }
  EXPECT_THROW(parse_integer("1.5", 0, 100), Error);
}

TEST(Arguments, SizesReachAViewsLimitsAndNoFurther) {
  EXPECT_EQ(parse_size("16384X1"), (Size{.width = 16384, .height = 1}));
  EXPECT_EQ(parse_size("8192 x 8192"), (Size{.width = 8192, .height = 8192}));
  for (const char* text : {"64", "0x64", "64x", "1x2x3", "16385x1", "8192x8193", "4294967360x64"}) {
    EXPECT_THROW(parse_size(text), Error) << text;
  }
}

TEST(Arguments, FrameRangesIncludeBothEnds) {
  EXPECT_EQ(parse_frame_range("0008:0010").count(), 3);
  for (const char* text : {"10", "3:2", "-1:2", "1:", "0:1000000"}) {
    EXPECT_THROW(parse_frame_range(text), Error) << text;
  }
}

TEST(Arguments, AnEnvironmentIsARadianceOrAFile) {
  EXPECT_EQ(parse_environment("None"), EnvironmentSource(Colour{}));
  EXPECT_EQ(parse_environment("1, .5, 2e3"), EnvironmentSource(Colour{.r = 1, .g = 0.5, .b = 2000}));
  EXPECT_EQ(parse_environment("1,2,3.exr"), EnvironmentSource("1,2,3.exr"));
  for (const char* text : {"", "1", "1,1", "1,1,1,1", "-1,0,0", "1e39,0,0"}) {
    EXPECT_THROW(parse_environment(text), Error) << text;
  }
}

TEST(Arguments, AValueMayHaveEqualsSigns) {
  EXPECT_EQ(parse_assignment("grading.lut = a=b c.cube").value, "a=b c.cube");
}

TEST(Arguments, TheFrameReplacesTheLastHashesOfTheFileName) {
  EXPECT_EQ(numbered("take#1/shot#2_####.png", 7), "take#1/shot#2_0007.png");
  EXPECT_EQ(numbered("##.png", 1234), "1234.png");
  EXPECT_FALSE(is_numbered("take#1/shot.png"));
}

}  // namespace
}  // namespace rushlight::cli
