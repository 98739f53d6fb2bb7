cmake_minimum_required(VERSION 4.4)
project(ShuffleScope VERSION 0.2.0 LANGUAGES CXX)

# Windows is built with Debian's MinGW, as its libraries are.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT MINGW)
    message(FATAL_ERROR "ShuffleScope needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(SHUFFLESCOPE_WERROR "Treat warnings as errors" OFF)
option(SHUFFLESCOPE_TESTS "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg PrintSupport)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus GuiPrivate)
find_package(QCustomPlotQt6 REQUIRED)
find_package(PkgConfig REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# What every target of ours has in common.
function(shufflescope_target name)
    set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
    target_compile_features(${name} PUBLIC cxx_std_23)
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
            -Woverloaded-virtual $<$<BOOL:${SHUFFLESCOPE_WERROR}>:-Werror>)
    endif()
    # GCC 16 keeps the temporaries of a range-for alive, as C++23 asks, but then destroys one after
    # `&&` or `||` even if it was never made. So loops keep the older rule: name what they borrow from.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT MINGW)
        target_compile_options(${name} PRIVATE -fno-range-for-ext-temps)
    endif()
endfunction()

function(shufflescope_library name)
    add_library(${name} STATIC ${ARGN})
    shufflescope_target(${name})
endfunction()

function(shufflescope_program name)
    add_executable(${name} ${ARGN})
    shufflescope_target(${name})
    if(WIN32) # The icon, the version and the manifest.
        target_sources(${name} PRIVATE ${PROJECT_BINARY_DIR}/program.rc)
    endif()
endfunction()

if(WIN32)
    enable_language(RC)
    configure_file(resources/windows/program.rc program.rc @ONLY)
endif()

# A library that uses no more of Qt than its Core. The first one's precompiled header serves all.
function(shufflescope_layer name)
    shufflescope_library(${name} ${ARGN})
    if(name STREQUAL system)
        target_precompile_headers(${name} PRIVATE <QtCore>)
    else()
        target_precompile_headers(${name} REUSE_FROM system)
    endif()
endfunction()

# Each layer links only the ones above it in this list.
add_subdirectory(datasets)
add_subdirectory(engine)
add_subdirectory(lessons)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(app)
if(LINUX)
    include(resources/desktop/package.cmake)
endif()

if(SHUFFLESCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
