# The window. It reads traces and holds no MapReduce logic.
add_subdirectory(scene)
add_subdirectory(state)

find_path(QSCINTILLA_INCLUDE Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)

shufflescope_library(widgets
    widgets/application_style.cpp widgets/icon_button.cpp widgets/parts.cpp widgets/switch.cpp
    widgets/text_view.cpp
    compare/compare_page.cpp
    controls/job_controls.cpp
    course/course_page.cpp course/exercise_box.cpp course/lesson_panel.cpp course/lesson_view.cpp
    course/question_box.cpp
    editor/code_editor.cpp editor/encoding_dialog.cpp editor/find_bar.cpp editor/input_tab.cpp
    editor/job_lexer.cpp editor/job_tab.cpp editor/language_bar.cpp editor/output_tab.cpp
    editor/run_status.cpp editor/silent_lines.cpp editor/text_editor.cpp
    inspect/counters_tab.cpp inspect/follower.cpp inspect/inspectors.cpp inspect/log_tab.cpp
    inspect/record_tab.cpp inspect/step_tab.cpp inspect/variable_list.cpp
    plots/plot.cpp plots/plots_tab.cpp
    stage/stage_view.cpp stage/view_bar.cpp
    transport/play_keys.cpp transport/timeline_bar.cpp transport/transport_bar.cpp
    window/fetch_dialog.cpp window/file_commands.cpp window/main_menu.cpp window/main_window.cpp window/panels.cpp
    window/save_warning.cpp window/shortcut_sheet.cpp window/system_theme.cpp window/tab_order.cpp
    window/top_bar.cpp window/workspace.cpp window/zoom.cpp)
target_include_directories(widgets SYSTEM PUBLIC ${QSCINTILLA_INCLUDE})
target_link_libraries(widgets
    PUBLIC state Qt6::Widgets ${QSCINTILLA_LIBRARY}
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
target_precompile_headers(widgets PRIVATE <QtWidgets>)
set_target_properties(widgets PROPERTIES AUTOMOC ON)

# With D-Bus, the window follows a Linux desktop's light or dark theme even under Qt 6.4.
if(TARGET Qt6::DBus)
    target_sources(widgets PRIVATE window/portal_theme.cpp)
    target_link_libraries(widgets PUBLIC Qt6::DBus)
    target_compile_definitions(widgets PUBLIC SHUFFLESCOPE_HAS_DBUS)
endif()

# Without Qt's private headers, the window has no Zoom commands.
find_path(QT_PRIVATE_HEADERS private/qhighdpiscaling_p.h NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}/QtGui/${Qt6_VERSION}/QtGui ${Qt6Gui_PRIVATE_INCLUDE_DIRS})
if(QT_PRIVATE_HEADERS AND TARGET Qt6::GuiPrivate)
    target_link_libraries(widgets PRIVATE Qt6::GuiPrivate)
    target_compile_definitions(widgets PUBLIC SHUFFLESCOPE_HAS_ZOOM)
endif()
