# Runs jobs and records what they did. It knows no widget or colour: never link Qt's Gui here.
shufflescope_library(engine
    code/job_code.h code/job_spec.h code/key_order.h code/pulse.h
    code/java/java_listing.cpp code/java/java_mistakes.cpp code/java/java_project.cpp code/java/java_tools.cpp
    code/js/api/job_api.qrc
    code/js/js_job.cpp code/js/js_key_table.cpp code/js/js_realm.cpp code/js/js_task.cpp code/js/js_thread.cpp
    code/js/js_values.cpp
    config/counters.cpp config/settings.cpp
    diagnosis/combiner_check.cpp diagnosis/diagnosis.cpp diagnosis/run_output.cpp
    input/input_files.cpp input/line_reader.cpp input/line_survey.cpp input/map_input.cpp
    input/sequence_reader.cpp input/splitter.cpp input/text_reader.cpp
    map/map_output_buffer.cpp map/map_task.cpp map/ring_buffer.cpp map/sorted_index.cpp map/spill.cpp
    output/attempt_files.cpp output/committer.cpp output/output_claim.cpp output/output_collector.cpp
    reduce/reduce_task.cpp
    run/file_gatherer.cpp run/generated_input.cpp run/job_execution.cpp run/job_plan.cpp run/report.cpp run/runner.cpp run/task_pool.cpp
    shuffle/combiner.cpp shuffle/fetcher.cpp shuffle/group_reader.cpp shuffle/merge_iterator.cpp
    shuffle/merge_passes.cpp shuffle/segment.cpp shuffle/segment_store.cpp
    support/failure.cpp support/files.cpp support/language.cpp
    trace/bookmark.cpp trace/journey.cpp trace/landmarks.cpp trace/recorder.cpp trace/series.cpp
    trace/timeline.cpp
    types/field.cpp types/java_number.cpp types/writable_type.cpp
    worker/protocol.cpp worker/worker.cpp worker/worker_client.cpp
)
# Only the JDK's headers are needed here. Its library is loaded when a Java job first runs.
find_package(JNI QUIET OPTIONAL_COMPONENTS JVM)
if(JNI_FOUND)
    target_sources(engine PRIVATE
        code/java/bridge_build.cpp code/java/java_job.cpp code/java/java_natives.cpp code/java/java_stage.cpp
        code/java/java_submission.cpp code/java/java_task.cpp code/java/jvm.cpp)
    target_link_libraries(engine PRIVATE JNI::JNI)
    target_compile_definitions(engine PRIVATE SHUFFLESCOPE_HAS_JNI)
    file(GLOB_RECURSE bridge CONFIGURE_DEPENDS code/java/bridge/*)
    qt_add_resources(engine bridge PREFIX / BASE code/java FILES ${bridge})
else()
    target_sources(engine PRIVATE code/java/no_java_job.cpp)
endif()
target_link_libraries(engine
    PUBLIC datasets Qt6::Core tl::expected
    PRIVATE PkgConfig::SpiderMonkey PkgConfig::Gmp cereal::cereal)
# Large units let the compiler inline along a record's whole way.
set_target_properties(engine PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources engine SOURCES)
foreach(source ${sources})
    if(source MATCHES "^code/java/.*cpp$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP java)
    elseif(source MATCHES "^(code|input|map|output|reduce|shuffle|types)/.*cpp$|recorder|counters")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP records)
    elseif(source MATCHES "^[a-z_/]*.cpp$")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP runs)
    endif()
endforeach()
target_precompile_headers(engine PRIVATE <QtCore>)
# SpiderMonkey's rooted values link themselves into a list on the stack, which GCC takes for a leak.
target_compile_options(engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-pointer>)
