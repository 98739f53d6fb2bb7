# The stages of MapReduce, the recorder that watches them, and their interface to job code.
find_package(BZip2 REQUIRED)
find_package(ZLIB REQUIRED)
shufflescope_layer(stages
    code_recorder.cpp recorder.cpp compression/compressed_files.cpp compression/streams.cpp
    input/file_gatherer.cpp input/generated_input.cpp input/glob.cpp input/input_files.cpp
    input/line_reader.cpp input/line_survey.cpp input/map_input.cpp input/packed_file.cpp
    input/sequence_reader.cpp input/source_layout.cpp input/splitter.cpp input/table_file.cpp
    input/text_file.cpp input/text_reader.cpp
    map/map_output_buffer.cpp map/map_task.cpp map/ring_buffer.cpp map/sorted_index.cpp map/spill.cpp
    shuffle/combiner.cpp shuffle/fetcher.cpp shuffle/group_reader.cpp shuffle/merge_iterator.cpp
    shuffle/merge_passes.cpp shuffle/segment.cpp shuffle/segment_store.cpp
    reduce/reduce_task.cpp
    output/attempt_files.cpp output/committer.cpp output/output_claim.cpp output/output_collector.cpp
    output/sequence_writer.cpp)
target_link_libraries(stages PUBLIC trace datasets PRIVATE BZip2::BZip2 ZLIB::ZLIB)
# On Windows, libbz2's header brings in windows.h.
set_source_files_properties(compression/streams.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
