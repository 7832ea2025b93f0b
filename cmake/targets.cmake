include(${CMAKE_CURRENT_LIST_DIR}/units.cmake)

function(md3lab_warnings target)
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion
                           -Wno-missing-field-initializers $<$<BOOL:${MD3LAB_WERROR}>:-Werror>)
    # In a unit of several folders, a file's private name would seem to be shadowed in the next.
    target_compile_options(${target} PRIVATE $<$<BOOL:${MD3LAB_UNIT_BY_FOLDER}>:-Wshadow>)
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

    # Small units halve the time of a whole build, and keep that of one change short. An edit can change them.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${given_SOURCES})
    md3lab_units(units ${MD3LAB_UNIT_FILES} ${MD3LAB_UNIT_BY_FOLDER} ${given_SOURCES})
    foreach(source unit IN ZIP_LISTS given_SOURCES units)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
        # The macros of windows.h must not reach the other files.
        if(WIN32 AND source MATCHES "(_windows(_test)?|files/process)\\.cpp$")
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# Makes the text files of a folder part of a target, through a generated header.
function(md3lab_embed target folder header namespace)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    set(output ${PROJECT_BINARY_DIR}/generated/${header})
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DOUTPUT=${output} -DNAMESPACE=${namespace} -P ${script}
        DEPENDS ${files} ${script}
        COMMENT "Embedding ${folder}")
    target_sources(${target} PRIVATE ${output})
    target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
