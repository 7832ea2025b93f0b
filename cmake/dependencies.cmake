# Everything comes from the distribution; cmake/bootstrap.sh names the Debian packages.
find_package(Threads REQUIRED)
if(NOT WIN32)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(egl IMPORTED_TARGET egl) # Without it, a software driver compiles on the UI thread.
endif()
if(MD3LAB_LIBRARIES)
    include(${CMAKE_CURRENT_LIST_DIR}/packaging/linked_in.cmake)
else()
    find_package(fmt REQUIRED)
    find_package(glm REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(CLI11 REQUIRED)
    find_package(GIF REQUIRED)
    find_package(meshoptimizer REQUIRED)
    find_library(TINYGLTF tinygltf REQUIRED)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
    pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip) # Its CMake config is broken on Debian 12.
    pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
    pkg_check_modules(lzma REQUIRED IMPORTED_TARGET liblzma)
    pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp libwebpmux)
    find_library(DRACO draco REQUIRED) # Its pkg-config file is broken on Debian 13.
    pkg_check_modules(eigen REQUIRED IMPORTED_TARGET eigen3)
    pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
endif()

# Google's Material Icons. The font becomes part of the program, since no other could stand in for it.
find_file(ICON_FONT MaterialIcons-Regular.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/material-design-icons-iconfont material-icons-fonts TTF)

# The program, not the module: find_package(Python3) can pick a Python that lacks glad.
find_program(GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${GLAD} --quiet --api gl:core=3.3 --extensions= --reproducible --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
