# Files, processes and confinement: all that differs between systems. The headers here are the same
# everywhere, and each folder below has what one kind of system needs to implement them.
shufflescope_layer(system
    files.cpp locale.cpp loopback_server.cpp process.cpp scratch_folder.cpp settings_file.cpp)
target_link_libraries(system PUBLIC Qt6::Core)

if(WIN32)
    target_sources(system PRIVATE
        windows/app_container.cpp windows/confinement.cpp windows/file_calls.cpp windows/memory.cpp
        windows/process_calls.cpp windows/terminal.cpp)
    target_compile_definitions(system PUBLIC NOMINMAX WIN32_LEAN_AND_MEAN)
    target_link_libraries(system PRIVATE psapi userenv ws2_32)
else()
    target_sources(system PRIVATE posix/file_calls.cpp posix/process_calls.cpp posix/terminal.cpp)
endif()

if(LINUX)
    pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
    target_sources(system PRIVATE
        linux/confinement.cpp linux/memory.cpp linux/refusals.cpp linux/system_call_filter.cpp)
    target_link_libraries(system PRIVATE PkgConfig::Seccomp ${CMAKE_DL_LIBS})
    # It defines functions that the other files call under the C library's names.
    set_source_files_properties(linux/refusals.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(APPLE)
    target_sources(system PRIVATE macos/confinement.cpp macos/memory.cpp)
endif()
