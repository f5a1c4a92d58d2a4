#include <cstdio>
#include <exception>
#include <functional>
#include <string_view>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "crypt/crypt.hpp"
#include "pictures/pictures.hpp"
#include "props/props.hpp"
#include "wanderer/wanderer.hpp"

namespace rushlight {

namespace {

struct Recipe {
  std::string_view group;
  std::string_view name;
  std::function<kit::Model()> make;
};

std::vector<Recipe> recipes() {
  return {
      {"wanderer", "wanderer", wanderer::model},
      {"crypt", "crypt_hall", crypt::hall},
      {"props", "angel", props::angel},
      {"props", "sarcophagus", [] { return props::sarcophagus(false); }},
      {"props", "sarcophagus_open", [] { return props::sarcophagus(true); }},
      {"props", "candle", props::candle},
      {"props", "candles_few", [] { return props::candle_cluster(6, 0.15F); }},
      {"props", "candles_many", [] { return props::candle_cluster(17, 0.36F); }},
      {"props", "candelabrum", props::candelabrum},
      {"props", "chandelier", props::chandelier},
      {"props", "wall_torch", props::wall_torch},
      {"props", "brazier", props::brazier},
      {"props", "icicles", props::icicles},
      {"props", "frozen_fall", props::frozen_fall},
      {"props", "chain_hanging", props::hanging_chain},
      {"props", "chain_slung", props::slung_chain},
      {"props", "banner", props::banner},
      {"props", "roots", props::roots},
      {"props", "skull", props::skull},
      {"props", "bone", props::bone},
      {"props", "remains", props::remains},
      {"props", "pebble", props::pebble},
      {"props", "rubble", props::rubble},
  };
}

std::filesystem::path created(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  return folder;
}

void generate(const std::filesystem::path& folder, std::string_view wanted) {
  if (wanted == "textures") {
    pictures::save_glows(created(folder / kit::textures_folder));
    pictures::save_surfaces(folder / kit::textures_folder);
    return;
  }
  if (wanted == "decals") {
    pictures::save_decals(created(folder / "decals"));
    return;
  }
  std::vector<Recipe> chosen = recipes();
  std::erase_if(chosen, [&](const Recipe& recipe) { return recipe.group != wanted && recipe.name != wanted; });
  if (chosen.empty()) fail("{}: no group or model has this name", wanted);
  created(folder);
  parallel_for(chosen.size(),
               [&](std::size_t i) { kit::save_glb(chosen[i].make(), folder / std::format("{}.glb", chosen[i].name)); });
}

}  // namespace

}  // namespace rushlight

int main(int argument_count, char** arguments) {
  if (argument_count < 3) {
    std::fputs("usage: generate_content FOLDER GROUP_OR_MODEL...\n", stderr);
    return 2;
  }
  try {
    for (int i = 2; i < argument_count; ++i) rushlight::generate(arguments[1], arguments[i]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
