#include "base/fail.hpp"

namespace rushlight {

std::string format_message(std::string_view format, std::format_args arguments) {
  return std::vformat(format, arguments);
}

}  // namespace rushlight
