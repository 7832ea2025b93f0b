add_library(renderer STATIC)
md3lab_sources(renderer)
md3lab_embed(renderer shaders embedded_shaders.h renderer::glsl)
target_link_libraries(renderer PUBLIC md3 glad PkgConfig::sdl)
