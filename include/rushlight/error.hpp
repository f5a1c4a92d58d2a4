#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace rushlight {

/// Thrown for bad input and for a device that fails. The message is written for the end user: it names the file, the
/// place in it and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Severity : std::uint8_t { note, warning, error };

/// Receives one message, without a line ending. The text lives until the call returns. An empty `Log` drops messages.
/// The library itself never prints.
using Log = std::function<void(Severity, std::string_view)>;

}  // namespace rushlight
