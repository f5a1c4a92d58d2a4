#pragma once

#include <filesystem>
#include <memory>

#include "rushlight/math.hpp"
#include "rushlight/picture.hpp"

namespace rushlight {

/// A place in a texture, whose top left is (0, 0) and bottom right (1, 1), or a scale of such places.
struct Uv {
  double u = 0;
  double v = 0;

  bool operator==(const Uv&) const = default;
};

/// An image for materials and decals, on any device. It never changes, and copies share their pixels. Where it is used
/// decides whether it is read as sRGB colour or as plain numbers.
class Texture {
 public:
  /// No image.
  Texture() = default;

  /// Alpha is straight. Throws `Error` if the picture is empty, too large, or lacks values.
  explicit Texture(Picture picture);

  /// Reads a PNG, JPEG, WebP, KTX2 or DDS file. Needs no device and may run on any thread. Throws `Error`.
  static Texture load(const std::filesystem::path& path);

  /// 0x0 if there is no image.
  [[nodiscard]] Size size() const;

  explicit operator bool() const { return data_ != nullptr; }
  /// True of copies of one texture.
  bool operator==(const Texture&) const = default;

 private:
  friend struct Internals;
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace rushlight
