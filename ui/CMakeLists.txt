# The window. It reads traces and holds no MapReduce logic.
find_path(QSCINTILLA_INCLUDE Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)

shufflescope_library(ui
    close_ups/buffer_close_up.cpp close_ups/combine_close_up.cpp close_ups/copy_close_up.cpp
    close_ups/map_close_up.cpp close_ups/merge_close_up.cpp close_ups/output_close_up.cpp
    close_ups/reduce_close_up.cpp close_ups/ring.cpp close_ups/sort_close_up.cpp
    close_ups/split_close_up.cpp
    compare/compare_page.cpp compare/comparison.cpp
    controls/job_controls.cpp
    course/course_page.cpp course/exercise_box.cpp course/lesson_panel.cpp course/lesson_view.cpp
    course/question_box.cpp
    editor/api_help.cpp editor/code_editor.cpp editor/encoding_dialog.cpp editor/find_bar.cpp
    editor/input_tab.cpp editor/java_bar.cpp editor/job_tab.cpp editor/output_tab.cpp editor/run_status.cpp
    editor/text_editor.cpp
    handout/counter_table.cpp handout/picture.cpp handout/slides.cpp
    inspect/counters_tab.cpp inspect/follower.cpp inspect/log_tab.cpp inspect/record_tab.cpp
    play/player.cpp
    plots/charts.cpp plots/plot.cpp plots/plots_tab.cpp
    scene/caption.cpp scene/overview.cpp scene/scene.cpp scene/scene_painter.cpp scene/shot.cpp
    scene/sketch.cpp scene/stage_scene.cpp scene/words.cpp
    stage/stage_view.cpp
    theme/partition_mark.cpp theme/system_theme.cpp theme/theme.cpp
    transport/play_keys.cpp transport/timeline_bar.cpp transport/transport_bar.cpp
    widgets/icon_button.cpp widgets/parts.cpp widgets/switch.cpp widgets/text_view.cpp
    window/file_commands.cpp window/main_menu.cpp window/main_window.cpp window/panels.cpp
    window/shortcut_sheet.cpp window/tab_order.cpp window/top_bar.cpp window/workspace.cpp window/zoom.cpp
    work/desk.cpp work/drafts.cpp work/hadoop_export.cpp work/imported_files.cpp work/java_text.cpp work/job_changes.cpp
    work/job_text.cpp work/session.cpp
    work/templates.cpp work/work_file.cpp
)
target_include_directories(ui SYSTEM PUBLIC ${QSCINTILLA_INCLUDE})
target_link_libraries(ui
    PUBLIC lessons Qt6::Widgets ${QSCINTILLA_LIBRARY}
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::DBus Qt6::GuiPrivate Qt6::Svg)
target_precompile_headers(ui PRIVATE <QtWidgets>)
