find_package(Qt6 REQUIRED COMPONENTS Test)

shufflescope_library(test_support support/jobs.cpp)
target_link_libraries(test_support PUBLIC engine Qt6::Test)
target_compile_definitions(test_support PRIVATE
    SHUFFLESCOPE_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    SHUFFLESCOPE_PROGRAM="$<TARGET_FILE:shufflescope>")

add_executable(parity parity/parity.cpp parity/random_case.cpp)
shufflescope_target(parity)
target_link_libraries(parity PRIVATE test_support)
