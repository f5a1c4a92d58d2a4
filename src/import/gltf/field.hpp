#pragma once

#include <algorithm>
#include <cstdint>
#include <format>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/math.hpp"

namespace rushlight::import::gltf {

/// A JSON value that knows its place, such as `meshes[3].primitives[0]`, and names it in every error.
///
/// It may be absent (`null` counts as that), and then so are its members. A getter without `_or` needs it present.
class Field {
 public:
  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] const std::string& place() const { return place_; }

  template <class... Arguments>
  [[noreturn]] void fail(std::format_string<Arguments...> format, Arguments&&... arguments) const {
    throw_error(format_message(format.get(), std::make_format_args(arguments...)));
  }

  Field operator[](std::string_view key) const;
  [[nodiscard]] Field extension(std::string_view name) const { return (*this)["extensions"][name]; }
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] std::vector<std::string_view> keys() const;

  /// An absent list is empty.
  [[nodiscard]] uint size() const;
  [[nodiscard]] Field at(uint index) const;
  [[nodiscard]] std::vector<Field> items() const;

  /// This value as an index that `list` has.
  [[nodiscard]] uint index_into(const Field& list) const;
  [[nodiscard]] Field item_of(const Field& list) const { return list.at(index_into(list)); }

  /// Within the range of a float.
  [[nodiscard]] double number() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] double number_or(double fallback) const { return *this ? number() : fallback; }
  [[nodiscard]] std::vector<double> numbers() const;
  [[nodiscard]] std::vector<double> numbers(std::size_t count) const;

  template <class Vector>
  [[nodiscard]] Vector vector_or(Vector fallback) const {
    if (!*this) return fallback;
    const std::vector<double> values = numbers(Vector::length());
    Vector vector{};
    for (int i = 0; i < Vector::length(); ++i) {
      vector[i] = static_cast<Vector::value_type>(values[i]);
    }
    return vector;
  }

  /// A whole number below 2³², so that no sum or product of two overflows.
  [[nodiscard]] std::uint64_t whole() const;
  [[nodiscard]] std::uint64_t whole_or(std::uint64_t fallback) const { return *this ? whole() : fallback; }

  [[nodiscard]] bool flag_or(bool fallback) const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string_view text_or(std::string_view fallback) const { return *this ? text() : fallback; }

  /// The meaning of this string or number, which has to be one of those given.
  template <class Meaning>
  [[nodiscard]] Meaning word(std::initializer_list<std::pair<std::string_view, Meaning>> choices) const {
    return choose(text(), choices);
  }
  template <class Meaning>
  [[nodiscard]] Meaning code(std::initializer_list<std::pair<std::uint64_t, Meaning>> choices) const {
    return choose(whole(), choices);
  }

  [[noreturn]] void fail_expecting(std::string_view expected) const;

 private:
  friend class Json;
  Field(const nlohmann::json* value, std::string place);

  [[noreturn]] void throw_error(std::string_view cause) const;

  template <class Key, class Meaning>
  [[nodiscard]] Meaning choose(Key given, std::initializer_list<std::pair<Key, Meaning>> choices) const {
    const auto match = std::ranges::find(choices, given, &std::pair<Key, Meaning>::first);
    if (match != choices.end()) return match->second;
    std::string keys;
    for (const auto& choice : choices) {
      keys += std::format("{}{}", keys.empty() ? "" : ", ", choice.first);
    }
    fail_expecting("one of " + keys);
  }

  const nlohmann::json* value_;
  std::string place_;
};

/// A parsed JSON object. It has to outlive its fields.
class Json {
 public:
  explicit Json(std::string_view text);
  [[nodiscard]] Field root() const { return {root_.get(), ""}; }

 private:
  std::shared_ptr<const nlohmann::json> root_;
};

}  // namespace rushlight::import::gltf
