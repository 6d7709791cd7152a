# Every preset knows these, so that they are linted, but only the preset `fuzz` can link them.
add_custom_target(fuzzers)
foreach(parser dagitty formula study table)
  add_executable(fuzz-${parser} EXCLUDE_FROM_ALL ${parser}.cpp)
  target_link_libraries(fuzz-${parser} PRIVATE cliolab::core)
  target_link_options(fuzz-${parser} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${parser})
endforeach()
