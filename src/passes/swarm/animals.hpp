#pragma once

#include <array>

#include "graph/graph.hpp"
#include "passes/swarm/animals.h"

namespace rushlight::passes {

constexpr uint triangle_bits_of(uint lod) {
  return swarm_triangle_bits >> (8 * lod) & 0xffU;
}

/// What every animal of a swarm looks like. Lengths are in units of its own.
struct Species {
  struct Lod {
    uint first_triangle = 0;
    uint triangle_count = 0;
    uint animals_per_group = 1;
  };

  Reader<Geometry> geometry{};
  Reader<AnimalFace> faces{};
  std::array<Lod, swarm_lod_count> lods{};
  vec4 sphere{};
  float footprint = 0;  ///< The area that it hides from above.
  float height = 0;     ///< Of its back.
  uint features = 0;    ///< The `feature_` bits of its materials.
  bool double_sided = false;
};

/// A scene's swarm, for the passes of one frame. A default one is no swarm.
struct Animals {
  const Species* species = nullptr;
  Buffer<Animal> buffer{};
  uint count = 0;
  SwarmData data{};  ///< All but `animals`.

  explicit operator bool() const { return species != nullptr; }

  SwarmData read_by(Pass& pass) const {
    SwarmData all = data;
    all.animals = pass.read(buffer);
    return all;
  }
};

/// The animals that the camera drew, at each LOD.
struct DrawnSwarm {
  Animals animals{};
  std::array<List<uint>, swarm_lod_count> lists{};

  DrawnSwarmData read_by(Pass& pass) const {
    DrawnSwarmData all{};
    if (!animals) return all;
    all.swarm = animals.read_by(pass);
    for (uint lod = 0; lod < swarm_lod_count; ++lod) {
      all.drawn[lod] = pass.read(lists.at(lod)).items;
      all.first_triangles[static_cast<int>(lod)] = animals.species->lods.at(lod).first_triangle;
    }
    return all;
  }
};

}  // namespace rushlight::passes
