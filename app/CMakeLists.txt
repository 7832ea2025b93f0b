file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(app STATIC)
md3lab_sources(app SOURCES ${sources})
md3lab_optimise_lightly(app)
target_link_libraries(app PUBLIC ui PRIVATE CLI11::CLI11)
target_compile_definitions(app PRIVATE MD3LAB_VERSION="${PROJECT_VERSION}")

add_executable(md3lab main.cpp)
md3lab_warnings(md3lab)
target_link_libraries(md3lab PRIVATE app)

# The program finds its samples relative to itself.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/md3lab)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/samples/game ${PROJECT_BINARY_DIR}/share/md3lab/samples SYMBOLIC COPY_ON_ERROR)

# A program of its own, so that md3lab neither loads assimp at each start nor shares its crashes.
file(GLOB reader CONFIGURE_DEPENDS reader/*.cpp)
add_executable(md3lab-reader ${reader})
md3lab_warnings(md3lab-reader)
md3lab_unity_build(md3lab-reader ${reader})
# Debian 12's Draco exports other versions of tinygltf and stb, so the real ones must come before it.
target_link_libraries(md3lab-reader PRIVATE md3 ${TINYGLTF} ${stb_LINK_LIBRARIES} ${DRACO} PkgConfig::assimp PkgConfig::stb)
add_dependencies(md3lab md3lab-reader)

if(WIN32)
    add_subdirectory(../cmake/packaging/windows windows)
endif()
