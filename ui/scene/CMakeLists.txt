# Close-ups, captions, charts and handouts: pure functions of the trace. No widget, no script engine.
shufflescope_library(scene
    drawing/partition_mark.cpp drawing/scene.cpp drawing/scene_builder.cpp drawing/scene_painter.cpp
    drawing/task_state.cpp drawing/theme.cpp drawing/words.cpp
    close_ups/buffer_close_up.cpp close_ups/combine_close_up.cpp close_ups/copy_close_up.cpp
    close_ups/map_close_up.cpp close_ups/merge_close_up.cpp close_ups/output_close_up.cpp
    close_ups/reduce_close_up.cpp close_ups/ring.cpp close_ups/sort_close_up.cpp
    close_ups/split_close_up.cpp
    whole/flow.cpp whole/flow_drawing.cpp whole/flow_layout.cpp whole/grid.cpp whole/story.cpp
    whole/whole_picture.cpp
    caption.cpp charts.cpp job_caption.cpp script_caption.cpp overview.cpp stage_scene.cpp
    handout/counter_table.cpp handout/picture.cpp handout/slides.cpp)
target_link_libraries(scene PUBLIC stages Qt6::Gui PRIVATE Qt6::Svg)
