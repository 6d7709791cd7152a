cmake_minimum_required(VERSION 4.4)

# The package and the engine share one version.
file(READ ${CMAKE_CURRENT_LIST_DIR}/package.json manifest)
string(JSON version GET "${manifest}" version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
project(cliolab VERSION ${version} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Eigen3 5 REQUIRED CONFIG)
find_package(nlohmann_json 3.12 REQUIRED CONFIG)
find_package(xsimd 14 REQUIRED CONFIG)

add_library(core_settings INTERFACE)
target_include_directories(core_settings INTERFACE ${PROJECT_SOURCE_DIR})
# Fused multiply-adds would round differently from WebAssembly, which has none.
set(arithmetic_options -ffp-contract=off)
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND arithmetic_options -msse4.2)
endif()
target_compile_options(core_settings INTERFACE ${arithmetic_options} -Wall -Wextra -Wshadow -Wconversion)
# GCC takes any reference that is got through a temporary view, such as a Field, to dangle.
target_compile_options(core_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>)
target_compile_definitions(core_settings INTERFACE CLIOLAB_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
  core/base/*.cpp core/methods/*.cpp core/studies/*.cpp)
include(core/grouping.cmake)
add_library(cliolab_core STATIC)
add_grouped_sources(cliolab_core ${core_sources})
target_link_libraries(cliolab_core PUBLIC $<BUILD_LOCAL_INTERFACE:core_settings>)
add_library(cliolab::core ALIAS cliolab_core)

if(EMSCRIPTEN)
  include(wasm/engine.cmake)
else()
  target_link_libraries(core_settings INTERFACE Eigen3::Eigen nlohmann_json::nlohmann_json xsimd)

  add_executable(cliolab-native core/native/main.cpp)
  target_link_libraries(cliolab-native PRIVATE cliolab::core)

  include(core/install.cmake)

  include(CTest)
  if(BUILD_TESTING)
    add_subdirectory(tests)
  endif()
endif()
