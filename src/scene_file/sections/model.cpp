#include <algorithm>

#include "base/text.hpp"
#include "import/reading.hpp"
#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {
namespace {

Clip read_clip(const Value& value) {
  if (value.type != Value::Type::table) return {.name = value.text()};
  return read_table(value, [](Table& table) {
    Clip clip{.name = table.need("clip").text()};
    table.read("weight", clip.weight, not_negative);
    table.read("start", clip.start);
    table.read("speed", clip.speed);
    return clip;
  });
}

void check_name(const Place& place, std::string_view kind, const std::string& name, const Names& known) {
  if (std::ranges::contains(known, name)) return;
  const std::string typed = import::excerpt(name);
  if (known.empty()) place.refuse("the model has no {} \"{}\", nor any other", kind, typed);
  place.refuse("the model has no {} \"{}\"; the nearest is {} (it has: {})", kind, typed, nearest(typed, known),
               listed(known));
}

std::vector<Clip> read_clips(Table& table, const Asset<Model>& model, Assets& assets) {
  const Value* play = table.find("play");
  if (play == nullptr) return {};
  std::vector<Clip> clips;
  for (const Value* value : play->one_or_many()) {
    clips.push_back(read_clip(*value));
    assets.after_loading(
        [model, place = value->place, name = clips.back().name] { check_name(place, "clip", name, model->clips()); });
  }
  return clips;
}

}  // namespace

Body read_model(Table& table, Assets& assets) {
  const auto model = assets.ask<Model>(table.need("file"), Model::load);
  const std::vector<Clip> clips = read_clips(table, model, assets);

  const auto add = [=](Scene& scene, const Pose& pose) {
    const ObjectId object = scene.add(*model, pose.frame.transform());
    std::vector<Clip> delayed = clips;
    for (Clip& clip : delayed) clip.start += pose.delay;
    if (!clips.empty()) scene.play(object, delayed);
    return Handle::of(object);
  };
  const auto update = [](Scene& scene, Handle id, const Pose& pose) {
    scene.move(ObjectId{id.number}, pose.frame.transform());
  };
  const auto remove = [](Scene& scene, Handle id) { scene.remove(ObjectId{id.number}); };
  return {.scaling = Scaling::by_axis, .add = add, .update = update, .remove = remove};
}

}  // namespace rushlight::scene_file
