find_package(Qt6 REQUIRED COMPONENTS Test)

shufflescope_library(test_support support/java.cpp support/jobs.cpp support/window_rig.cpp)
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

function(suite name)
    add_test(NAME ${name} COMMAND ${ARGN} -silent)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "Skipped: "
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;DBUS_SESSION_BUS_ADDRESS=disabled:;QTEST_DISABLE_STACK_DUMP=1;LANGUAGE=en;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=850000;ASAN_OPTIONS=detect_leaks=0")
endfunction()

foreach(path
    java/tst_java_lessons java/tst_java_jobs java/tst_java_mistakes java/tst_java_window
    engine/tst_bad_input engine/tst_diagnosis engine/tst_job_api engine/tst_properties
    app/tst_command_line lessons/tst_lessons
    ui/tst_access ui/tst_classroom ui/tst_course ui/tst_java_sources ui/tst_job_text ui/tst_kept_work
    ui/tst_random_actions ui/tst_scene ui/tst_stage ui/tst_workbench)
    get_filename_component(name ${path} NAME)
    test_program(${name} ${path}.cpp)
    suite(${name} ${name})
endforeach()
target_link_libraries(tst_classroom PRIVATE Qt6::DBus)
test_program(tst_conformance engine/tst_conformance.cpp)
suite(tst_conformance tst_conformance matchesHadoop)
suite(tst_java_conformance tst_conformance matchesHadoopInJava)

test_program(parity parity/parity.cpp parity/random_case.cpp)
test_program(bench bench/bench.cpp bench/hadoop_bench.cpp bench/window_bench.cpp)
