# What a window has open, without its widgets.
shufflescope_library(state
    autosave.cpp code_recordings.cpp comparison.cpp comparison_tables.cpp course.cpp document.cpp
    exercise.cpp player.cpp preferences.cpp session.cpp source_files.cpp stepper.cpp window_state.cpp)
target_link_libraries(state PUBLIC lessons documents scene)
set_target_properties(state PROPERTIES AUTOMOC ON)
