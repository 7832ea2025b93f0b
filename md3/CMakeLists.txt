add_library(md3 STATIC)
md3lab_sources(md3)
target_link_libraries(md3 PUBLIC fmt::fmt glm::glm Threads::Threads PRIVATE PkgConfig::stb PkgConfig::zip GIF::GIF
                      meshoptimizer::meshoptimizer ${TINYGLTF})
