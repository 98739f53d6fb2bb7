find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

qt_add_resources(ui files PREFIX / FILES
    desktop/shufflescope.svg export/README.md export/pom.xml
    templates/bean.js templates/count.js templates/filter.js templates/sales.csv
    templates/secondary-sort.js themes/dark.json themes/light.json themes/widgets.qss)

set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/translations/shufflescope_zh_CN.ts)
qt_add_translation(compiled ${catalogue} OPTIONS -silent)
qt_add_resources(ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -no-obsolete -locations none -I . app engine lessons ui -ts ${catalogue}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
