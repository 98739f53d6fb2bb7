# Loads and marks lessons. The lessons themselves are data, in course/.
shufflescope_library(lessons
    figures.cpp lesson.cpp lesson_reader.cpp lesson_text.cpp marker.cpp verifier.cpp)
target_link_libraries(lessons PUBLIC engine)
target_precompile_headers(lessons PRIVATE <QtCore>)

file(GLOB_RECURSE course CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} course/*)
qt_add_resources(lessons course PREFIX / FILES ${course})
