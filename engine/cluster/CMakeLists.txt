# Where and when each attempt runs.
shufflescope_layer(cluster scheduler.cpp)
target_link_libraries(cluster PUBLIC trace)
