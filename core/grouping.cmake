# Most of a source's compile time goes on the libraries' headers, so each folder's sources are joined
# into up to three units:
#   documents  those that build JSON. They are half of the download and little of the work, so they
#              are compiled for size, and inner loops must stay out of them.
#   eigen      those that use Eigen. In WebAssembly it vectorises through Emscripten's SSE headers,
#              which would keep xsimd from its own, faster instructions in the others.
#   numbers    the rest.
function(add_grouped_sources library)
  set(units)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} libraries REGEX "^#include <(nlohmann/json.hpp|Eigen/)")
    set(sort numbers)
    if(libraries MATCHES "Eigen")
      set(sort eigen)
    # The parser is an inner loop.
    elseif(libraries AND NOT source MATCHES "/base/json.cpp$")
      set(sort documents)
    endif()
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    string(REGEX MATCH "^core/(base|[^/]+/[^/]+|studies)/" folder ${path})
    set(folder ${CMAKE_MATCH_1})
    string(MAKE_C_IDENTIFIER ${folder}_${sort} unit)
    list(APPEND units ${unit})
    string(APPEND text_of_${unit} "#include \"${path}\"\n")
  endforeach()

  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    # clang-tidy's analyser only enters included sources from a file whose name begins so.
    set(file ${PROJECT_BINARY_DIR}/units/UnifiedSource_${unit}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text_of_${unit}}")
    string(REGEX MATCH "[a-z]+$" sort ${unit})
    list(APPEND files_of_${sort} ${file})
  endforeach()

  # The linker keeps the first copy of a shared template, which should be a fast one.
  foreach(sort numbers eigen documents)
    add_library(core_${sort} OBJECT ${files_of_${sort}})
    set_target_properties(core_${sort} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(core_${sort} PRIVATE core_settings)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:core_${sort}>)
  endforeach()

  set(common <algorithm> <cmath> <functional> <map> <memory> <numeric> <optional> <span> <string>
    <vector>)
  target_precompile_headers(core_numbers PRIVATE ${common} <xsimd/xsimd.hpp>)
  target_precompile_headers(core_documents PRIVATE ${common} <nlohmann/json.hpp>)
  # Under the sanitizers, optimising them would take longer than running them.
  target_compile_options(core_documents PRIVATE $<IF:$<CONFIG:Sanitize>,-O0,-Oz>)
  target_compile_options(core_eigen PRIVATE $<$<PLATFORM_ID:Emscripten>:-msse4.1>)
endfunction()
