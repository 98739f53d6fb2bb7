# Types, settings, counters, failures, and a job's description.
find_package(Boost REQUIRED) # Only its headers, for the few numbers that Java prints with big integers.
shufflescope_layer(model
    cluster_settings.cpp codec.cpp counters.cpp failure.cpp field.cpp java_number.cpp job.cpp job_spec.cpp
    program.cpp rounding.cpp setting_names.cpp settings.cpp table.cpp writable_type.cpp)
target_link_libraries(model PUBLIC system PRIVATE Boost::headers)
set_source_files_properties(java_number.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
