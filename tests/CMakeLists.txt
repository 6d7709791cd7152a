find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core-tests ${test_sources})
target_link_libraries(core-tests PRIVATE cliolab::core GTest::gtest_main)
target_compile_definitions(core-tests PRIVATE
  CLIOLAB_STUDIES="${PROJECT_SOURCE_DIR}/data/studies"
  CLIOLAB_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
# The time goes in the core. Optimising the tests themselves would only slow the build.
target_compile_options(core-tests PRIVATE -O0)
gtest_discover_tests(core-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(direct-loop EXCLUDE_FROM_ALL bench/direct_loop_main.cpp)
target_include_directories(direct-loop PRIVATE ${PROJECT_SOURCE_DIR})
# The peer gets the core's instruction set, so that its floor() is one instruction too.
target_compile_options(direct-loop PRIVATE
  -O2 $<TARGET_PROPERTY:core_settings,INTERFACE_COMPILE_OPTIONS>)

add_subdirectory(fuzz)
