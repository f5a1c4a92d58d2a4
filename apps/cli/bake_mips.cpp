#include "commands.hpp"
#include "output.hpp"

namespace rushlight::cli {

void write_mips(const MipsOptions& options) {
  check_writable(options.normal_output);
  check_writable(options.roughness_output);
  bake_mips(options);
}

}  // namespace rushlight::cli
