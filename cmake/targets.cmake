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
