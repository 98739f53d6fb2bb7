find_package(Qt6 REQUIRED COMPONENTS Test)

shufflescope_library(test_support support/jobs.cpp support/window_rig.cpp)
target_link_libraries(test_support PUBLIC ui Qt6::Test)
# Tests only drive the libraries, so they are built for a quick build.
target_compile_options(test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU) # A unity build makes it take every source for a header.
    target_compile_options(test_support PUBLIC -Wno-subobject-linkage)
endif()
target_precompile_headers(test_support PRIVATE <QtTest> <QtWidgets>)
target_compile_definitions(test_support PUBLIC
    SHUFFLESCOPE_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    SHUFFLESCOPE_PROGRAM="$<TARGET_FILE:shufflescope>")

function(test_program name)
    add_executable(${name} ${ARGN})
    shufflescope_target(${name})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM test_support)
    add_dependencies(${name} shufflescope)
endfunction()

foreach(suite
        engine/tst_bad_input engine/tst_conformance engine/tst_diagnosis engine/tst_job_api
        engine/tst_properties app/tst_command_line lessons/tst_lessons ui/tst_course ui/tst_job_text
        ui/tst_kept_work ui/tst_random_actions ui/tst_scene ui/tst_stage ui/tst_workbench)
    get_filename_component(name ${suite} NAME)
    test_program(${name} ${suite}.cpp)
    add_test(NAME ${name} COMMAND ${name} -silent)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;LANGUAGE=en;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=850000;ASAN_OPTIONS=detect_leaks=0")
endforeach()

test_program(parity parity/parity.cpp parity/random_case.cpp)
test_program(bench bench/bench.cpp bench/hadoop_bench.cpp bench/window_bench.cpp)
