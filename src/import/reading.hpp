#pragma once

// What every reader of files shares.

#include <bit>
#include <charconv>
#include <cstddef>
#include <cstring>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/fail.hpp"

namespace rushlight::import {

using Bytes = std::span<const std::byte>;

inline std::string_view as_text(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// A little-endian value at any alignment.
template <class T>
T load(const std::byte* address) {
  static_assert(std::endian::native == std::endian::little);
  T value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

/// The number that all of `word` spells, whatever the locale.
template <class T>
std::optional<T> parse_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  T value{};
  const char* end = std::to_address(word.end());
  const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// Removes the first word from `text` and returns it. It is empty when none is left.
std::string_view take_word(std::string_view& text);

/// Without a UTF-8 byte order mark. Throws an `Error` if it has a UTF-16 one.
std::string_view utf8_text(Bytes bytes);

/// A file's own text, made fit for a message: one line, and short.
std::string excerpt(std::string_view text);

/// Calls `read`, and puts `place` in front of the message of any failure.
template <class Read>
auto naming(std::string_view place, const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    fail("{}: {}", place, error.what());
  } catch (const std::bad_alloc&) {
    fail("{}: there is not enough memory to read it", place);
  }
}

}  // namespace rushlight::import
