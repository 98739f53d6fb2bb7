shufflescope_library(datasets recipe.cpp)
target_link_libraries(datasets PUBLIC Qt6::Core)
