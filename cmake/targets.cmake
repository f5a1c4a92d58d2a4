function(rushlight_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endfunction()

# One layer of the library, named rushlight_<name>.
function(rushlight_library name)
  add_library(rushlight_${name} STATIC ${ARGN})
  set_target_properties(rushlight_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  rushlight_warnings(rushlight_${name})
endfunction()

function(rushlight_program name)
  add_executable(${name} ${ARGN})
  rushlight_warnings(${name})
endfunction()
