# The command line, and wiring.
add_executable(shufflescope
    check_command.cpp console.cpp export_command.cpp generate_command.cpp lessons_command.cpp main.cpp render_command.cpp
    run_command.cpp window_command.cpp)
shufflescope_target(shufflescope)
target_link_libraries(shufflescope PRIVATE widgets)
target_compile_definitions(shufflescope PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")
