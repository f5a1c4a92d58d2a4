#include "output.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <format>
#include <string>
#include <system_error>
#include <thread>

namespace rushlight::cli {

namespace {

/// Each holds its pixels until it is written: 130 MB for a 4K .exr.
constexpr std::size_t max_pictures_in_flight = 8;

}  // namespace

bool is_numbered(const std::filesystem::path& pattern) {
  return pattern.filename().string().contains('#');
}

std::filesystem::path numbered(const std::filesystem::path& pattern, int frame) {
  if (!is_numbered(pattern)) return pattern;

  std::string name = pattern.filename().string();
  const std::size_t end = name.rfind('#') + 1;
  std::size_t start = end;
  while (start > 0 && name[start - 1] == '#') {
    --start;
  }
  name.replace(start, end - start, std::format("{:0{}}", frame, end - start));
  return pattern.parent_path() / name;
}

void check_writable(const std::filesystem::path& path) {
  const auto refuse = [&path](std::string_view cause) {
    throw Error(std::format("{}: cannot be written: {}", path.string(), cause));
  };
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  std::error_code unknown;
  if (!std::filesystem::is_directory(folder, unknown)) refuse(std::format("there is no folder {}", folder.string()));
  if (std::filesystem::is_directory(path, unknown)) refuse("it is a folder");
  if (access(folder.c_str(), W_OK) != 0) refuse(std::generic_category().message(errno));
}

AnyPicture take_picture_for(PictureFormat format, View& view, const PictureOptions& options) {
  if (format == PictureFormat::exr) return view.take_linear_picture(options);
  return view.take_picture(options);
}

void save_any(const AnyPicture& picture, const std::filesystem::path& path) {
  std::visit([&path](const auto& pixels) { save(pixels, path); }, picture);
}

void PictureWriter::start(AnyPicture picture, const std::filesystem::path& path) {
  const std::size_t threads = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, max_pictures_in_flight);
  wait_until_at_most(threads - 1);
  saving_.push_back(std::async(std::launch::async, save_any, std::move(picture), path));
}

void PictureWriter::finish() {
  wait_until_at_most(0);
}

void PictureWriter::wait_until_at_most(std::size_t count) {
  while (saving_.size() > count) {
    std::future<void> oldest = std::move(saving_.front());
    saving_.pop_front();
    oldest.get();
  }
}

}  // namespace rushlight::cli
