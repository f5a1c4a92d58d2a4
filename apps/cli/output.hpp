#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <variant>

#include "rushlight/picture.hpp"
#include "rushlight/view.hpp"

namespace rushlight::cli {

/// Whether the file's name, not its folder's, has a # for the frame number.
bool is_numbered(const std::filesystem::path& pattern);

/// Replaces the last run of # in the file's name with `frame`, padded with zeros to the run's length.
std::filesystem::path numbered(const std::filesystem::path& pattern, int frame);

/// Throws `Error` if a file plainly cannot be written there, so that it is known before the work is done.
void check_writable(const std::filesystem::path& path);

using AnyPicture = std::variant<Picture, LinearPicture>;

/// Takes the kind of picture that `format` stores.
AnyPicture take_picture_for(PictureFormat format, View& view, const PictureOptions& options);

void save_any(const AnyPicture& picture, const std::filesystem::path& path);

/// Saves on other threads, because a GPU draws a frame many times faster than one core compresses it.
class PictureWriter {
 public:
  /// Throws the `Error` of an earlier picture that could not be saved.
  void start(AnyPicture picture, const std::filesystem::path& path);

  /// Waits for every picture, and throws likewise.
  void finish();

 private:
  void wait_until_at_most(std::size_t count);

  std::deque<std::future<void>> saving_;
};

}  // namespace rushlight::cli
