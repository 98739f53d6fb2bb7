# The command line, and wiring.
add_library(commands OBJECT
    check_command.cpp console.cpp export_command.cpp generate_command.cpp lessons_command.cpp main.cpp
    render_command.cpp run_command.cpp window_command.cpp)
shufflescope_target(commands)
target_link_libraries(commands PUBLIC widgets)
target_compile_definitions(commands PRIVATE SHUFFLESCOPE_VERSION="${PROJECT_VERSION}")

shufflescope_program(shufflescope)
target_link_libraries(shufflescope PRIVATE commands)

# A Windows program either always gets a console or never does, so there is one of each kind.
if(WIN32)
    shufflescope_program(shufflescope-window WIN32)
    target_link_libraries(shufflescope-window PRIVATE commands)
endif()
