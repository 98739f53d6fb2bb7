# The window. It reads traces and holds no MapReduce logic.
find_path(QSCINTILLA_INCLUDE Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)

shufflescope_library(ui
    ../engine/documents/drafts.cpp ../engine/documents/hadoop_export.cpp
    ../engine/documents/imported_files.cpp ../engine/documents/work_file.cpp
    ../engine/languages/java/driver_editor.cpp ../engine/languages/javascript/api_help.cpp
    ../engine/languages/javascript/script_editor.cpp compare/compare_page.cpp
    controls/job_controls.cpp course/course_page.cpp course/exercise_box.cpp course/lesson_panel.cpp
    course/lesson_view.cpp course/question_box.cpp editor/code_editor.cpp editor/encoding_dialog.cpp
    editor/find_bar.cpp editor/input_tab.cpp editor/java_bar.cpp editor/job_tab.cpp
    editor/output_tab.cpp editor/run_status.cpp editor/text_editor.cpp inspect/counters_tab.cpp
    inspect/follower.cpp inspect/log_tab.cpp inspect/record_tab.cpp plots/charts.cpp plots/plot.cpp
    plots/plots_tab.cpp scene/caption.cpp scene/close_ups/buffer_close_up.cpp
    scene/close_ups/combine_close_up.cpp scene/close_ups/copy_close_up.cpp
    scene/close_ups/map_close_up.cpp scene/close_ups/merge_close_up.cpp
    scene/close_ups/output_close_up.cpp scene/close_ups/reduce_close_up.cpp scene/close_ups/ring.cpp
    scene/close_ups/sort_close_up.cpp scene/close_ups/split_close_up.cpp
    scene/drawing/partition_mark.cpp scene/drawing/scene.cpp scene/drawing/scene_builder.cpp
    scene/drawing/scene_painter.cpp scene/drawing/task_state.cpp scene/drawing/theme.cpp
    scene/drawing/words.cpp scene/handout/counter_table.cpp scene/handout/picture.cpp
    scene/handout/slides.cpp scene/overview.cpp scene/stage_scene.cpp stage/stage_view.cpp
    state/comparison_tables.cpp state/desk.cpp state/job_changes.cpp state/player.cpp
    state/session.cpp state/templates.cpp transport/play_keys.cpp transport/timeline_bar.cpp
    transport/transport_bar.cpp widgets/application_style.cpp widgets/icon_button.cpp
    widgets/parts.cpp widgets/switch.cpp widgets/text_view.cpp window/file_commands.cpp
    window/main_menu.cpp window/main_window.cpp window/panels.cpp window/shortcut_sheet.cpp
    window/system_theme.cpp window/tab_order.cpp window/top_bar.cpp window/workspace.cpp
    window/zoom.cpp
)
target_include_directories(ui SYSTEM PUBLIC ${QSCINTILLA_INCLUDE})
target_link_libraries(ui
    PUBLIC lessons Qt6::Widgets ${QSCINTILLA_LIBRARY}
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::DBus Qt6::GuiPrivate Qt6::Svg)
target_precompile_headers(ui PRIVATE <QtWidgets>)
