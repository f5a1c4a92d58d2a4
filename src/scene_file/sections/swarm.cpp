#include "scene_file/sections/sections.hpp"

namespace rushlight::scene_file {
namespace {

/// A `Swarm` cannot be made before its model has loaded, so the keys are kept as changes to make to one.
struct SwarmDraft {
  std::optional<Asset<Model>> model{};
  std::optional<std::string> clip{};
  std::vector<std::function<void(Swarm&)>> changes{};

  [[nodiscard]] Swarm whole() const {
    Swarm swarm{.model = **model, .clip = *clip};
    for (const auto& change : changes) change(swarm);
    return swarm;
  }

  template <class Number>
  void read(Table& table, std::string_view key, Number Swarm::* member, Range range) {
    std::optional<Number> number;
    table.read(key, number, range);
    if (number) changes.emplace_back([=](Swarm& swarm) { swarm.*member = *number; });
  }

  void read(Table& table, std::string_view key, Horizontal Swarm::* member, Range range) {
    const Value* value = table.find(key);
    if (value == nullptr) return;
    const std::vector<double> pair = value->numbers("[x, z]", range);
    changes.emplace_back([=](Swarm& swarm) { swarm.*member = {.x = pair[0], .z = pair[1]}; });
  }
};

void read_draft(Table& table, SwarmDraft& draft, Assets& assets) {
  if (const Value* file = draft.model ? table.find("file") : &table.need("file")) {
    draft.model = assets.ask<Model>(*file, Model::load);
  }
  const Value* clip = draft.clip ? table.find("clip") : &table.need("clip");
  if (clip != nullptr) draft.clip = clip->text();
  const Place place = clip != nullptr ? clip->place : table.value().place;
  assets.after_loading(
      [place, model = *draft.model, name = *draft.clip] { check_name(place, "clip", name, model->clips()); });

  draft.read(table, "count", &Swarm::count, {.min = 0, .max = max_swarm_count});
  draft.read(table, "length", &Swarm::length, {.min = 0.01, .max = 100});
  draft.read(table, "turn", &Swarm::turn, {.min = -360, .max = 360});
  draft.read(table, "stride", &Swarm::stride, {.min = 0.05, .max = 100});
  draft.read(table, "speed", &Swarm::speed, {.min = 0, .max = 30});
  draft.read(table, "variety", &Swarm::variety, fraction);
  draft.read(table, "centre", &Swarm::centre, {});
  draft.read(table, "size", &Swarm::size, {.min = 0.1, .max = 4000});
  draft.read(table, "density", &Swarm::density, {.min = 0.01, .max = 1000});
  draft.read(table, "floor", &Swarm::floor, {});
  draft.read(table, "fear", &Swarm::fear, not_negative);
  draft.read(table, "pile", &Swarm::pile, {.min = 0, .max = 100});
  draft.read(table, "seed", &Swarm::seed, {.min = 0, .max = UINT32_MAX});
}

}  // namespace

Mood read_swarm(const Value& section, Assets& assets) {
  const auto read = [&](Table& table, SwarmDraft& draft) { read_draft(table, draft, assets); };
  const auto apply = [](Scene& scene, const SwarmDraft& from, const SwarmDraft& to, double share) {
    scene.set_swarm(blend(from.whole(), to.whole(), share));
  };
  return read_keyed<SwarmDraft>(section, read, apply);
}

Body read_lure(Table& table, Assets& /*assets*/) {
  Lure lure;
  table.read("range", lure.range, Range{.min = 0.01, .max = 10000});
  table.read("strength", lure.strength, Range{.min = 0, .max = 4});
  return with_item({}, [=](const Pose& pose) {
    Lure posed = lure;
    posed.position = to_public(pose.frame.position);
    return posed;
  });
}

}  // namespace rushlight::scene_file
