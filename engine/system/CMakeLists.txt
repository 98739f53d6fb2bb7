# Files, processes and confinement: all that differs between systems.
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
shufflescope_layer(system
    confinement.cpp files.cpp locale.cpp process.cpp refusals.cpp scratch_folder.cpp
    settings_file.cpp system_call_filter.cpp)
target_link_libraries(system PUBLIC Qt6::Core PRIVATE PkgConfig::Seccomp ${CMAKE_DL_LIBS})
# It defines functions that the other files call under the C library's names.
set_source_files_properties(refusals.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
