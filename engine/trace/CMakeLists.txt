# What a run did, and the ways to look it up.
shufflescope_layer(trace
    code_lookup.cpp journey.cpp landmarks.cpp moment_name.cpp series.cpp timeline.cpp)
target_link_libraries(trace PUBLIC model)
