cmake_minimum_required(VERSION 3.22)
project(md3lab VERSION 0.3.0 LANGUAGES C CXX)

option(MD3LAB_WERROR "Treat compiler warnings as errors" OFF)
option(MD3LAB_TESTS "Build the tests and the sample generator" OFF)

set(MD3LAB_UNIT_FILES 16 CACHE STRING "How many files are compiled as one unit")
option(MD3LAB_UNIT_BY_FOLDER "Keep the files of different folders in different units" ON)
set(MD3LAB_LIBRARIES "" CACHE PATH "Where package.sh has built the libraries to link in, in place of the system's")
set(MD3LAB_SANITIZE "" CACHE STRING "Clang's sanitizers, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "" FORCE)
endif()

if(MD3LAB_SANITIZE)
    add_compile_options(-gline-tables-only -fsanitize=${MD3LAB_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${MD3LAB_SANITIZE})
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# Each links only the one before it: md3 <- renderer <- ui <- app.
add_subdirectory(md3)
add_subdirectory(renderer)
add_subdirectory(ui)
add_subdirectory(app)

include(cmake/install.cmake)

if(MD3LAB_TESTS)
    if(NOT CMAKE_CROSSCOMPILING)
        add_subdirectory(samples)
    endif()
    enable_testing()
    add_subdirectory(tests)
endif()
