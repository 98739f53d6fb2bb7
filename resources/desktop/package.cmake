# What `cmake --install` and `cpack` deliver. Lessons, themes and translations are in the program.
include(GNUInstallDirs)
set(SHUFFLESCOPE_HADOOP_JARS "" CACHE PATH "A folder of Hadoop's client jars to install with the program")

set(desktop ${CMAKE_CURRENT_LIST_DIR})
set(id org.shufflescope.ShuffleScope)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS shufflescope)
# The compiler is newer than the system's, and so are its run-time libraries.
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} path)
    install(PROGRAMS ${path} DESTINATION lib/shufflescope RENAME ${library})
endforeach()
set_target_properties(shufflescope PROPERTIES INSTALL_RPATH $ORIGIN/../lib/shufflescope)
install(FILES ${desktop}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/shufflescope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${share}/doc/shufflescope)
install(FILES resources/licences/README.txt DESTINATION ${share}/doc/shufflescope RENAME copyright)
install(DIRECTORY resources/licences/ DESTINATION ${share}/doc/shufflescope PATTERN README.txt EXCLUDE)
foreach(package libboost-dev libcereal-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${share}/doc/shufflescope RENAME ${package}.txt OPTIONAL)
endforeach()
install(DIRECTORY docs DESTINATION ${share}/doc/shufflescope)
if(SHUFFLESCOPE_HADOOP_JARS)
    # The program looks for them here, by way of its own folder.
    install(DIRECTORY ${SHUFFLESCOPE_HADOOP_JARS}/ DESTINATION share/shufflescope/hadoop
        FILES_MATCHING PATTERN *.jar)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME shufflescope)
set(CPACK_PACKAGE_CONTACT "The ShuffleScope project <shufflescope@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "plays a Hadoop MapReduce job step by step")
set(CPACK_PACKAGE_DESCRIPTION "Runs a job, in JavaScript, Java or Python, on a real engine and shows its splits,
map buffer, sorts, spills, combiners, partitions, grouping and output.
Comes with a course in English and Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded as the program runs, and so cannot be seen in the binary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "default-jdk-headless | java-sdk-headless, libcommons-beanutils-java, libcommons-lang-java, python3, qt6-wayland")
include(CPack)
