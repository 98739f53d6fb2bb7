# Runs jobs and records what they did. It knows no widget or colour: never link Qt's Gui here.
shufflescope_library(engine
    cluster/scheduler.cpp languages/java/java_listing.cpp languages/java/java_mistakes.cpp
    languages/java/java_project.cpp languages/java/java_tools.cpp
    languages/javascript/api/job_api.qrc languages/javascript/js_job.cpp
    languages/javascript/js_key_table.cpp languages/javascript/js_realm.cpp
    languages/javascript/js_task.cpp languages/javascript/js_thread.cpp
    languages/javascript/js_values.cpp model/counters.cpp model/failure.cpp model/field.cpp
    model/files.cpp model/java_number.cpp model/settings.cpp model/writable_type.cpp
    runner/diagnosis.cpp runner/diagnosis/combiner_check.cpp runner/diagnosis/run_output.cpp
    runner/job_execution.cpp runner/job_plan.cpp runner/report.cpp runner/runner.cpp
    runner/task_pool.cpp runner/worker/protocol.cpp runner/worker/worker.cpp
    runner/worker/worker_client.cpp stages/input/file_gatherer.cpp stages/input/generated_input.cpp
    stages/input/input_files.cpp stages/input/line_reader.cpp stages/input/line_survey.cpp
    stages/input/map_input.cpp stages/input/sequence_reader.cpp stages/input/splitter.cpp
    stages/input/text_reader.cpp stages/map/map_output_buffer.cpp stages/map/map_task.cpp
    stages/map/ring_buffer.cpp stages/map/sorted_index.cpp stages/map/spill.cpp
    stages/output/attempt_files.cpp stages/output/committer.cpp stages/output/output_claim.cpp
    stages/output/output_collector.cpp stages/recorder.cpp stages/reduce/reduce_task.cpp
    stages/shuffle/combiner.cpp stages/shuffle/fetcher.cpp stages/shuffle/group_reader.cpp
    stages/shuffle/merge_iterator.cpp stages/shuffle/merge_passes.cpp stages/shuffle/segment.cpp
    stages/shuffle/segment_store.cpp system/locale.cpp trace/journey.cpp trace/landmarks.cpp
    trace/moment_name.cpp trace/series.cpp trace/timeline.cpp
)
# Only the JDK's headers are needed here. Its library is loaded when a Java job first runs.
find_package(JNI QUIET OPTIONAL_COMPONENTS JVM)
if(JNI_FOUND)
    target_sources(engine PRIVATE
        languages/java/bridge_build.cpp languages/java/java_job.cpp languages/java/java_natives.cpp languages/java/job_folder.cpp
        languages/java/java_submission.cpp languages/java/java_task.cpp languages/java/jvm.cpp)
    target_link_libraries(engine PRIVATE JNI::JNI)
    target_compile_definitions(engine PRIVATE SHUFFLESCOPE_HAS_JNI)
    file(GLOB_RECURSE bridge CONFIGURE_DEPENDS languages/java/bridge/*)
    qt_add_resources(engine bridge PREFIX / BASE languages/java FILES ${bridge})
else()
    target_sources(engine PRIVATE languages/java/no_java_job.cpp)
endif()
target_link_libraries(engine
    PUBLIC datasets Qt6::Core tl::expected
    PRIVATE PkgConfig::SpiderMonkey PkgConfig::Gmp cereal::cereal)
# Large units let the compiler inline along a record's whole way.
set_target_properties(engine PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources engine SOURCES)
foreach(source ${sources})
    if(source MATCHES "^languages/java/.*cpp$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP java)
    elseif(source MATCHES "^(languages|stages|model)/.*cpp$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP records)
    elseif(source MATCHES "^[a-z_/]*.cpp$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP runs)
    endif()
endforeach()
target_precompile_headers(engine PRIVATE <QtCore>)
# SpiderMonkey's rooted values link themselves into a list on the stack, which GCC takes for a leak.
target_compile_options(engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-pointer>)
