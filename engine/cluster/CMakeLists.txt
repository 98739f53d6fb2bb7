# Where and when each attempt runs.
shufflescope_layer(cluster cluster_model.cpp cluster_report.cpp costs.cpp hdfs.cpp job_model.cpp
    map_requests.cpp scheduler.cpp shuffle_model.cpp speculator.cpp)
target_link_libraries(cluster PUBLIC trace)
