# Loads and marks lessons. The lessons themselves are data, in course/.
shufflescope_layer(lessons
    figures.cpp lesson.cpp lesson_reader.cpp lesson_text.cpp marker.cpp output_difference.cpp
    verifier.cpp)
target_link_libraries(lessons PUBLIC runner)
set_target_properties(lessons PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE course CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} course/*)
qt_add_resources(lessons course PREFIX / FILES ${course})
