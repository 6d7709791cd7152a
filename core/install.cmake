# `cmake --install` gives the library, its headers, and `cliolab::core` for `find_package(cliolab)`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cliolab)
set_target_properties(cliolab_core PROPERTIES EXPORT_NAME core)
target_compile_features(cliolab_core PUBLIC cxx_std_23)
target_link_libraries(cliolab_core INTERFACE Eigen3::Eigen nlohmann_json::nlohmann_json xsimd)
# The headers' vector types and inline arithmetic must match the library's.
target_compile_options(cliolab_core INTERFACE ${arithmetic_options})

install(TARGETS cliolab_core EXPORT targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cliolab)
install(TARGETS cliolab-native)
install(DIRECTORY core/base core/methods core/studies
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cliolab/core FILES_MATCHING PATTERN *.hpp)
install(EXPORT targets NAMESPACE cliolab:: FILE cliolab-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(cliolab-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES core/cliolab-config.cmake ${PROJECT_BINARY_DIR}/cliolab-config-version.cmake
  DESTINATION ${package_folder})
