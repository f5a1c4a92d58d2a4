#include "base/text.hpp"

namespace rushlight {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view white_space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::string listed(std::span<const std::string> names) {
  if (names.empty()) return "none";
  std::string list = names.front();
  for (const std::string& name : names.subspan(1)) {
    list += ", " + name;
  }
  return list;
}

}  // namespace rushlight
