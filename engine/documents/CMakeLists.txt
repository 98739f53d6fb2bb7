# Loads jobs, and reads and writes work files, drafts and exports.
shufflescope_layer(documents
    drafts.cpp hadoop_export.cpp imported_files.cpp job_loader.cpp line_merge.cpp
    linked_files.cpp work_file.cpp)
target_link_libraries(documents PUBLIC languages)
