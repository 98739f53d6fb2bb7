# The languages that jobs are written in. Other layers know them only through registry.h.
pkg_search_module(SpiderMonkey REQUIRED IMPORTED_TARGET mozjs-128 mozjs-102)

shufflescope_layer(languages
    registry.cpp common/code_reading.cpp common/language.cpp common/lexer.cpp common/method_calls.cpp
    common/shell_words.cpp
    javascript/api_help.cpp javascript/js_debugger.cpp javascript/js_job.cpp javascript/js_key_table.cpp
    javascript/js_language.cpp javascript/js_realm.cpp javascript/js_task.cpp
    javascript/js_thread.cpp javascript/js_values.cpp javascript/script_editor.cpp
    java/exported_settings.cpp java/driver_editor.cpp java/java_api.cpp java/java_language.cpp
    java/java_mistakes.cpp java/java_outline.cpp java/java_project.cpp java/java_tools.cpp java/job_folder.cpp
    java/maven_dependencies.cpp java/maven_export.cpp
    python/aggregates.cpp python/command_editor.cpp python/key_fields.cpp python/launch.cpp
    python/mrjob_steps.cpp python/python_host.cpp python/python_language.cpp python/python_mistakes.cpp
    python/python_project.cpp python/python_text.cpp python/python_tools.cpp python/script_feed.cpp
    python/script_process.cpp python/script_run.cpp python/streaming_command.cpp
    python/streaming_export.cpp python/streaming_job.cpp python/streaming_plan.cpp
    python/streaming_task.cpp)
target_link_libraries(languages PUBLIC stages PRIVATE PkgConfig::SpiderMonkey)
# SpiderMonkey's rooted values link themselves into a list on the stack, which GCC takes for a leak.
target_compile_options(languages PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-pointer>)

file(GLOB job_api CONFIGURE_DEPENDS javascript/api/*.js)
qt_add_resources(languages job_api PREFIX /job_api BASE javascript/api FILES ${job_api})

qt_add_resources(languages probe PREFIX / BASE java FILES java/probe/Probe.java)
file(GLOB python_host CONFIGURE_DEPENDS python/shufflescope_host/*.py)
qt_add_resources(languages python_host PREFIX / BASE python FILES ${python_host} python/probe/probe.py)

# Only the JDK's headers are needed here. Its library is loaded when a Java job first runs.
find_program(JAVAC javac)
if(JAVAC AND NOT JAVA_HOME AND NOT DEFINED ENV{JAVA_HOME}) # CMake knows only some JDKs' folders.
    file(REAL_PATH ${JAVAC} compiler)
    get_filename_component(JAVA_HOME ${compiler}/../.. ABSOLUTE)
endif()
find_package(JNI QUIET OPTIONAL_COMPONENTS JVM)
if(JNI_FOUND)
    target_sources(languages PRIVATE
        java/bridge_build.cpp java/bytecode.cpp java/java_debugger.cpp java/java_job.cpp
        java/java_natives.cpp java/java_submission.cpp java/java_task.cpp java/jvm.cpp)
    target_link_libraries(languages PRIVATE JNI::JNI)
    target_compile_definitions(languages PRIVATE SHUFFLESCOPE_HAS_JNI)
    if(LINUX) # The JVM looks this function up in the program. The other systems export it unasked.
        target_link_options(languages INTERFACE LINKER:--export-dynamic-symbol=Agent_OnLoad_shufflescope)
    endif()
    file(GLOB_RECURSE bridge CONFIGURE_DEPENDS java/bridge/*)
    qt_add_resources(languages bridge PREFIX / BASE java FILES ${bridge})
else()
    target_sources(languages PRIVATE java/no_java_job.cpp)
endif()
