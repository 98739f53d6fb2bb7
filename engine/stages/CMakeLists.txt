# The stages of MapReduce, the recorder that watches them, and their interface to job code.
shufflescope_layer(stages
    recorder.cpp
    input/file_gatherer.cpp input/generated_input.cpp input/input_files.cpp input/line_reader.cpp
    input/line_survey.cpp input/map_input.cpp input/packed_file.cpp input/sequence_reader.cpp
    input/splitter.cpp input/table_file.cpp input/text_file.cpp input/text_reader.cpp
    map/map_output_buffer.cpp map/map_task.cpp map/ring_buffer.cpp map/sorted_index.cpp map/spill.cpp
    shuffle/combiner.cpp shuffle/fetcher.cpp shuffle/group_reader.cpp shuffle/merge_iterator.cpp
    shuffle/merge_passes.cpp shuffle/segment.cpp shuffle/segment_store.cpp
    reduce/reduce_task.cpp
    output/attempt_files.cpp output/committer.cpp output/output_claim.cpp output/output_collector.cpp)
target_link_libraries(stages PUBLIC trace datasets)
