find_package(Qt6 REQUIRED COMPONENTS Test)

function(test_library name)
    shufflescope_library(${name} ${ARGN})
    # Tests only drive the libraries, so they are built for a quick build.
    target_compile_options(${name} PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU) # A unity build makes it take every source for a header.
        target_compile_options(${name} PUBLIC -Wno-subobject-linkage)
    endif()
endfunction()

# The suites of the engine, the lessons and the commands link no widgets, and so cannot use any.
test_library(engine_support support/exports.cpp support/java.cpp support/jobs.cpp
    support/python.cpp support/unusual_jobs.cpp)
target_link_libraries(engine_support PUBLIC lessons documents Qt6::Test)
target_precompile_headers(engine_support PRIVATE <QtTest>)
target_compile_definitions(engine_support PUBLIC
    SHUFFLESCOPE_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    SHUFFLESCOPE_PROGRAM="$<TARGET_FILE:shufflescope>")

if(WIN32)
    target_sources(engine_support PRIVATE support/windows_processes.cpp)
    target_link_libraries(engine_support PRIVATE psapi)
else()
    pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)
    target_sources(engine_support PRIVATE support/linux_processes.cpp support/outside.cpp)
    target_link_libraries(engine_support PRIVATE PkgConfig::Seccomp)
endif()

add_library(scene_support INTERFACE)
target_link_libraries(scene_support INTERFACE engine_support state)

test_library(window_support support/window_rig.cpp)
target_link_libraries(window_support PUBLIC engine_support widgets)
target_precompile_headers(window_support PRIVATE <QtTest> <QtWidgets>)

function(test_program name support)
    shufflescope_program(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ${support})
    if(NOT support STREQUAL scene_support)
        target_precompile_headers(${name} REUSE_FROM ${support})
    endif()
    add_dependencies(${name} shufflescope)
endfunction()

# Under Wine, Java starts several times more slowly.
if(WIN32)
    set(suite_seconds 2700)
else()
    set(suite_seconds 900)
endif()

function(suite name)
    add_test(NAME ${name} COMMAND ${ARGN} -silent)
    set_tests_properties(${name} PROPERTIES TIMEOUT ${suite_seconds} SKIP_REGULAR_EXPRESSION "Skipped: "
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;DBUS_SESSION_BUS_ADDRESS=disabled:;QTEST_DISABLE_STACK_DUMP=1;LANGUAGE=en;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=${suite_seconds}000;ASAN_OPTIONS=detect_leaks=0")
endfunction()

function(suites support)
    foreach(path ${ARGN})
        get_filename_component(name ${path} NAME)
        test_program(${name} ${support} ${path}.cpp)
        suite(${name} ${name})
    endforeach()
endfunction()

suites(engine_support
    java/tst_java_lessons java/tst_java_clusters java/tst_java_isolation java/tst_java_jobs
    java/tst_java_mistakes java/tst_code_steps java/tst_named_mistakes engine/tst_linked_files
    engine/tst_bad_input engine/tst_cluster engine/tst_compression engine/tst_diagnosis engine/tst_job_api
    engine/tst_layers engine/tst_limits engine/tst_merge_iterator engine/tst_ordinary_files
    engine/tst_properties engine/tst_ring_buffer engine/tst_script_editor
    lessons/tst_lessons lessons/tst_marking
    python/tst_python_mistakes python/tst_python_trace python/tst_streaming)
suites(scene_support app/tst_command_line scene/tst_captions_and_charts scene/tst_scene)
suites(window_support
    java/tst_coursework java/tst_java_window java/tst_own_job python/tst_python_window
    ui/tst_access ui/tst_classroom ui/tst_course ui/tst_java_sources ui/tst_kept_work
    ui/tst_random_actions ui/tst_stage ui/tst_workbench)

# These rely on one system's own means: Landlock, or a library that stands in for the C library.
if(WIN32)
    suites(engine_support app/tst_windows)
else()
    suites(engine_support app/tst_failed_writes engine/tst_confinement java/tst_java_confinement)
    add_library(disk_faults SHARED support/disk_faults.cpp)
    shufflescope_target(disk_faults)
    foreach(name tst_failed_writes tst_kept_work)
        # No code names it, so the linker has to be told to keep it.
        target_link_libraries(${name} PRIVATE -Wl,--push-state,--no-as-needed disk_faults -Wl,--pop-state)
    endforeach()
    target_compile_definitions(tst_failed_writes PRIVATE SHUFFLESCOPE_DISK_FAULTS="$<TARGET_FILE:disk_faults>")
endif()

test_program(tst_conformance engine_support engine/tst_conformance.cpp)
suite(tst_conformance tst_conformance matchesHadoop)
suite(tst_java_conformance tst_conformance matchesHadoopInJava)

if(LINUX)
    test_program(parity engine_support parity/parity.cpp parity/random_case.cpp
        parity/random_streaming_case.cpp)
    test_program(tst_real_hadoop engine_support parity/tst_real_hadoop.cpp)
    test_program(bench window_support bench/bench.cpp bench/hadoop_bench.cpp bench/limits_bench.cpp
        bench/window_bench.cpp)
endif()
