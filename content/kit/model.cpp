#include "kit/model.hpp"

#include <utility>

namespace rushlight::kit {

void Model::add(Model other, const std::vector<mat4>& places) {
  for (Part& part : other.parts) {
    const std::vector<mat4> copies = std::exchange(part.copies, {});
    for (const mat4& place : places) {
      for (const mat4& copy : copies) part.copies.push_back(place * copy);
    }
    parts.push_back(std::move(part));
  }
}

}  // namespace rushlight::kit
