include(GNUInstallDirs)

set(manual ${PROJECT_BINARY_DIR}/md3lab.1.gz)
add_custom_command(OUTPUT ${manual} COMMAND md3lab --manual | gzip -9n > ${manual} DEPENDS md3lab
                   COMMENT "Writing the man page")
add_custom_target(manual ALL DEPENDS ${manual})

# The program looks for its samples in ../share/md3lab, and for its reader in ../lib/md3lab, so these are fixed.
install(TARGETS md3lab DESTINATION bin)
install(TARGETS md3lab-reader DESTINATION lib/md3lab)
install(DIRECTORY samples/game/ DESTINATION share/md3lab/samples)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES samples/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/samples)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY md3/content/games DESTINATION ${CMAKE_INSTALL_DOCDIR}/md3/content)
install(FILES app/desktop/md3lab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES app/desktop/md3lab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES app/desktop/md3lab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES app/desktop/md3lab.thumbnailer DESTINATION ${CMAKE_INSTALL_DATADIR}/thumbnailers)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The md3lab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Viewer and animator for MD3 player models")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Shows Quake 3, OpenArena and World of Padman players as the game will,\nsays what is wrong with them, and mends it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, shared-mime-info, hicolor-icon-theme")
include(CPack)
