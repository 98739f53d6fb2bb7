# Runs jobs and records what they did. It knows no widget or colour: never link Qt's Gui here.
# Each layer links only ones that come before it.
foreach(layer system model trace cluster stages languages runner documents)
    add_subdirectory(${layer})
endforeach()
