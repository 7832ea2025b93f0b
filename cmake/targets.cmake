function(md3lab_warnings target)
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion
                           -Wno-missing-field-initializers $<$<BOOL:${MD3LAB_WERROR}>:-Werror>)
    # In a unit of several folders, a file's private name would seem to be shadowed in the next.
    target_compile_options(${target} PRIVATE $<$<BOOL:${MD3LAB_UNIT_BY_FOLDER}>:-Wshadow>)
endfunction()

# Most of a compiler's time goes on headers and the templates in them, so several files are compiled as one unit. Within
# one folder, adding a file rebuilds no other folder.
function(md3lab_unity_build target)
    # GCC would otherwise collect its garbage again and again in each of these large units. The size is in KiB.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${MD3LAB_UNIT_FILES})
    if(NOT MD3LAB_UNIT_BY_FOLDER)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        list(LENGTH files_in_${folder} earlier)
        list(APPEND files_in_${folder} ${source})
        math(EXPR number "${earlier} / ${MD3LAB_UNIT_FILES}")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}${number})
    endforeach()
endfunction()

# For the code of panels and options, whose own time is nothing beside that of ImGui, the driver and the library.
function(md3lab_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Gives a target its SOURCES, by default all under the current folder; the warnings; and precompiled HEADERS.
function(md3lab_sources target)
    cmake_parse_arguments(given "" "" "SOURCES;HEADERS" ${ARGN})
    if(NOT given_SOURCES)
        file(GLOB_RECURSE given_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    if(WIN32)
        list(FILTER given_SOURCES EXCLUDE REGEX "_posix(_test)?\\.cpp$")
    else()
        list(FILTER given_SOURCES EXCLUDE REGEX "_windows(_test)?\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${given_SOURCES})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    md3lab_warnings(${target})
    target_precompile_headers(
        ${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span>
        <string> <unordered_map> <vector> <fmt/core.h> <glm/glm.hpp> ${given_HEADERS})

    md3lab_unity_build(${target} ${given_SOURCES})
    # The macros of windows.h must not reach the other files.
    list(FILTER given_SOURCES INCLUDE REGEX "(_windows(_test)?|files/process)\\.cpp$")
    if(WIN32 AND given_SOURCES)
        set_source_files_properties(${given_SOURCES} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# For the linters, which need no object files.
add_custom_target(generated-headers)
add_dependencies(generated-headers glad)

# Gives a target a header that a script in this folder makes of some files. The script gets the DEFINITIONS.
function(md3lab_generate_header target header script)
    cmake_parse_arguments(given "" "" "FROM;DEFINITIONS" ${ARGN})
    set(script ${PROJECT_SOURCE_DIR}/cmake/${script})
    set(output ${PROJECT_BINARY_DIR}/generated/${header})
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} ${given_DEFINITIONS} -P ${script}
        DEPENDS ${given_FROM} ${script}
        COMMENT "Writing ${header}")
    add_custom_target(make-${header} DEPENDS ${output})
    add_dependencies(${target} make-${header})
    add_dependencies(generated-headers make-${header})
    target_sources(${target} PRIVATE ${output})
    target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# Makes the text files of a folder part of a target.
function(md3lab_embed target folder header namespace)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    md3lab_generate_header(${target} ${header} embed.cmake FROM ${files}
                           DEFINITIONS -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DNAMESPACE=${namespace})
endfunction()
