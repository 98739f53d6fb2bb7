find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
qt_add_resources(languages starters PREFIX / FILES
    export/README.md export/RunWithOptions.java export/pom.xml export/streaming.md export/streaming.sh
    ${templates})
qt_add_resources(scene themes PREFIX / FILES themes/dark.json themes/light.json themes/widgets.qss)
qt_add_resources(widgets icon PREFIX / FILES desktop/shufflescope.svg)

set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/translations/shufflescope_zh_CN.ts)
qt_add_translation(compiled ${catalogue} OPTIONS -silent)
qt_add_resources(system translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -no-obsolete -locations none -I . app engine lessons ui -ts ${catalogue}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
