add_executable(shufflescope main.cpp console.cpp run_command.cpp)
shufflescope_target(shufflescope)
target_link_libraries(shufflescope PRIVATE engine)
target_compile_definitions(shufflescope PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")
