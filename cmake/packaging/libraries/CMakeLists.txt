# The libraries that are a few files each, or whose own build cannot be used for another system.
cmake_minimum_required(VERSION 3.22)
project(libraries C CXX)
set(CMAKE_CXX_STANDARD 20)
include_directories(${CMAKE_INSTALL_PREFIX}/include ${CMAKE_INSTALL_PREFIX}/include/SDL2 ${SOURCES}/libstb)

# library(NAME FOLDER SOURCES globs... HEADERS globs... [INTO folder])
function(library name folder)
    cmake_parse_arguments(given "" INTO "SOURCES;HEADERS" ${ARGN})
    foreach(list SOURCES HEADERS)
        list(TRANSFORM given_${list} PREPEND ${SOURCES}/${folder}/)
        file(GLOB ${list}_found ${given_${list}})
    endforeach()
    add_library(${name} STATIC ${SOURCES_found})
    target_include_directories(${name} PRIVATE ${SOURCES}/${folder})
    install(TARGETS ${name})
    install(FILES ${HEADERS_found} DESTINATION include/${given_INTO})
endfunction()

library(z zlib SOURCES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS zlib.h zconf.h)
library(deflate libdeflate SOURCES lib/*.c lib/*/*.c HEADERS libdeflate.h)
# Only the decoder of raw LZMA.
library(lzma xz-utils/src/liblzma SOURCES common/common.c common/filter_common.c common/filter_decoder.c lz/lz_decoder.c
        lzma/lzma_decoder.c HEADERS api/lzma.h)
foreach(folder api common check delta lz lzma rangecoder simple ../common)
    target_include_directories(lzma PRIVATE ${SOURCES}/xz-utils/src/liblzma/${folder})
endforeach()
target_compile_definitions(lzma PRIVATE LZMA_API_STATIC HAVE_DECODER_LZMA1 HAVE_INTTYPES_H HAVE_STDBOOL_H HAVE_STDINT_H)
install(DIRECTORY ${SOURCES}/xz-utils/src/liblzma/api/lzma DESTINATION include)
library(gif giflib SOURCES [de]gif_lib.c gif_err.c gif_hash.c gifalloc.c quantize.c openbsd-reallocarray.c HEADERS gif_lib.h)
library(meshoptimizer meshoptimizer SOURCES src/*.cpp HEADERS src/meshoptimizer.h)
library(fmt fmtlib SOURCES src/format.cc HEADERS include/fmt/*.h INTO fmt)
target_include_directories(fmt PRIVATE ${SOURCES}/fmtlib/include)
library(imgui imgui SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_sdl.cpp
        backends/imgui_impl_opengl3.cpp HEADERS im*.h)
install(FILES ${SOURCES}/imgui/backends/imgui_impl_sdl.h ${SOURCES}/imgui/backends/imgui_impl_opengl3.h DESTINATION include/backends)

library(webp libwebp SOURCES src/dec/*.c src/enc/*.c src/mux/*.c src/utils/*.c src/dsp/*.c sharpyuv/*.c HEADERS src/webp/*.h INTO webp)
get_target_property(webp_files webp SOURCES)
list(FILTER webp_files EXCLUDE REGEX "_(mips|msa|neon)[^/]*$")
set_target_properties(webp PROPERTIES SOURCES "${webp_files}")

# Only the decoder of Draco.
set(draco_features MESH_COMPRESSION_SUPPORTED NORMAL_ENCODING_SUPPORTED STANDARD_EDGEBREAKER_SUPPORTED
    PREDICTIVE_EDGEBREAKER_SUPPORTED BACKWARDS_COMPATIBILITY_SUPPORTED)
list(TRANSFORM draco_features REPLACE ".+" "#define DRACO_\\0\n")
string(JOIN "" draco_features ${draco_features})
file(CONFIGURE OUTPUT draco/draco_features.h CONTENT "${draco_features}")
library(draco draco/src/draco SOURCES attributes/*.cc compression/decode.cc compression/*/*decod*.cc core/*.cc
        mesh/corner_table.cc mesh/mesh.cc mesh/mesh_attribute_corner_table.cc mesh/mesh_misc_functions.cc
        metadata/*metadata.cc metadata/metadata_decoder.cc point_cloud/point_cloud.cc)
get_target_property(draco_files draco SOURCES)
list(FILTER draco_files EXCLUDE REGEX "test[^/]*$|kd_tree|keyframe")
set_target_properties(draco PROPERTIES SOURCES "${draco_files}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(draco PRIVATE ${SOURCES}/draco/src ${PROJECT_BINARY_DIR})
install(DIRECTORY ${SOURCES}/draco/src/draco ${PROJECT_BINARY_DIR}/draco DESTINATION include FILES_MATCHING PATTERN *.h)

# These are headers that hold their code behind a macro.
foreach(name image image_write rect_pack truetype)
    string(TOUPPER ${name} macro)
    file(CONFIGURE OUTPUT stb_${name}.c CONTENT "#define STB_${macro}_IMPLEMENTATION\n#include <stb_${name}.h>\n")
    list(APPEND stb_code ${PROJECT_BINARY_DIR}/stb_${name}.c)
endforeach()
library(stb libstb SOURCES stb_vorbis.c HEADERS stb_*.h INTO stb)
target_sources(stb PRIVATE ${stb_code})
install(FILES ${SOURCES}/libstb/stb_vorbis.c DESTINATION include/stb RENAME stb_vorbis.h)
file(CONFIGURE OUTPUT tiny_gltf.cpp CONTENT "#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
library(tinygltf tinygltf SOURCES "" HEADERS tiny_gltf.h)
target_sources(tinygltf PRIVATE ${PROJECT_BINARY_DIR}/tiny_gltf.cpp)

# For the unit tests under Wine. It is in no package.
if(WIN32)
    library(gmock googletest SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc)
    target_compile_options(gmock PRIVATE -O0)
    foreach(name googletest googlemock)
        target_include_directories(gmock PRIVATE ${SOURCES}/googletest/${name} ${SOURCES}/googletest/${name}/include)
        install(DIRECTORY ${SOURCES}/googletest/${name}/include/ DESTINATION include)
    endforeach()
endif()
