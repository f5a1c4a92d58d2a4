#include "passes/debug/legend.hpp"

#include <cmath>
#include <format>

#include "passes/debug/font.hpp"

namespace rushlight::passes {
namespace {

std::string label_of(double value) {
  if (value >= 1000) return std::format("{:.3g}k", value / 1000);
  return std::format("{:.3g}", std::round(value * 1000) / 1000);
}

Legend in_steps_of(double step, std::string title) {
  Legend legend{.title = std::move(title), .scale = {.kind = scale_linear, .step = static_cast<float>(step)}};
  for (uint stop = 0; stop < scale_stops; ++stop) legend.labels.push_back(label_of(stop * step));
  return legend;
}

Legend in_ratios_of(double ratio, double first, std::string title) {
  const vec2 logarithms(std::log2(first), std::log2(ratio));
  Legend legend{.title = std::move(title),
                .scale = {.kind = scale_logarithmic, .first = logarithms.x, .step = logarithms.y}};
  for (uint stop = 0; stop < scale_stops; ++stop) legend.labels.push_back(label_of(first * std::pow(ratio, stop)));
  return legend;
}

Legend named(std::vector<std::string> labels, std::string title) {
  return {.title = std::move(title), .scale = {.kind = scale_whole, .step = 1}, .labels = std::move(labels)};
}

Legend counting(std::string title) {
  return named({"0", "1", "2", "3", "4", "5", "6", "7", "8+"}, std::move(title));
}

}  // namespace

std::optional<Legend> legend_of(setting::ViewMode mode) {
  using enum setting::ViewMode;
  switch (mode) {
    case lod:
      return named({"0", "1", "2", "3", "4", "5", "6", "7+"}, "level of detail");
    case shading_model:
      return named({"plain", "unlit", "coat", "skin", "hair", "leaf"}, "shading model");
    case nits:
      return in_ratios_of(10, 0.001, "luminance in cd/m^");
    case lux:
      return in_ratios_of(10, 0.001, "illuminance in lux");
    case luminance:
      return in_ratios_of(2, 1.0 / 256, "displayed luminance as a share of white");
    case hue: {
      Legend legend = in_steps_of(45, "oklab hue in degrees");
      legend.scale.kind = scale_hue;
      return legend;
    }
    case chroma:
      return in_steps_of(0.03, "oklab chroma");
    case light_overlap:
      return counting("point and spot lights in reach");
    case cascades:
      return named({"none", "1", "2", "3", "4", "5", "6", "7", "8"}, "shadow cascade");
    case penumbra:
      return in_ratios_of(2, 0.005, "penumbra width in m");
    case overdraw:
      return counting("fragments in a pixel");
    default:
      return std::nullopt;
  }
}

std::vector<uint> lettering_of(const Legend& legend) {
  std::vector<uint> pixels(std::size_t{legend_width} * legend_height);
  const auto write = [&](std::string_view text, uint middle, uint top) {
    const uint width = static_cast<uint>(text.size()) * glyph_size.x;
    for (uint y = 0; y < glyph_size.y; ++y) {
      for (uint x = 0; x < width; ++x) {
        const bool inked = is_inked(text[x / glyph_size.x], {x % glyph_size.x, y});
        pixels.at((top + y) * legend_width + middle - width / 2 + x) = inked ? 1 : 0;
      }
    }
  };
  constexpr uint gap = 3;
  write(legend.title, legend_width / 2, legend_bar_top - gap - glyph_size.y);
  for (uint stop = 0; stop < legend.labels.size(); ++stop) {
    write(legend.labels[stop], legend_margin + stop * legend_stop_width + legend_stop_width / 2,
          legend_bar_bottom + gap);
  }
  return pixels;
}

}  // namespace rushlight::passes
