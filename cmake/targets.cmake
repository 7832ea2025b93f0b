# Gives a target every source file under the current folder, the project's warnings, and precompiled headers.
function(md3lab_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                           -Wno-missing-field-initializers $<$<BOOL:${MD3LAB_WERROR}>:-Werror>)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory> <mutex>
                              <optional> <set> <span> <string> <unordered_map> <vector> <fmt/core.h> <glm/glm.hpp> ${ARGN})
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
