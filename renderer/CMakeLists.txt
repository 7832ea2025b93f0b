file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set(embedded ${PROJECT_BINARY_DIR}/generated/embedded_shaders.h)
add_custom_command(
    OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=${embedded} -P
            ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake
    DEPENDS ${shader_files} ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake
    COMMENT "Embedding the shaders")

add_library(renderer STATIC ${embedded})
md3lab_sources(renderer)
target_include_directories(renderer SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(renderer PUBLIC md3 glad PkgConfig::sdl)
