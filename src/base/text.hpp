#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rushlight {

/// Changes ASCII letters only, so UTF-8 stays valid.
std::string lower_case(std::string_view text);

/// Without the white space at its ends.
std::string_view trimmed(std::string_view text);

/// "a, b, c", or "none".
std::string listed(std::span<const std::string> names);

}  // namespace rushlight
