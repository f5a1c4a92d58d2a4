#include "import/reading.hpp"

#include <algorithm>

namespace rushlight::import {

std::string_view take_word(std::string_view& text) {
  const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; };
  const auto start = std::ranges::find_if_not(text, is_blank);
  const auto stop = std::find_if(start, text.end(), is_blank);
  text = {stop, text.end()};
  return {start, stop};
}

std::string_view utf8_text(Bytes bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const std::string_view text = as_text(bytes);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) fail("is UTF-16 text; save it as UTF-8");
  return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t max_length = 100;
  const auto continues_letter = [](unsigned char byte) { return (byte & 0xC0) == 0x80; };
  std::size_t length = std::min(text.size(), max_length);
  while (length > 0 && length < text.size() && continues_letter(text[length])) {
    --length;
  }
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
  return length < text.size() ? shown + "..." : shown;
}

}  // namespace rushlight::import
