add_library(md3 STATIC)
md3lab_sources(md3)
md3lab_embed(md3 md3/drive/data embedded_drive_data.h md3::drive_data)
md3lab_embed(md3 md3/content/games embedded_games.h md3::game_data)
md3lab_embed(md3 md3/motion/data embedded_motion.h md3::motion_data)
target_link_libraries(md3 PUBLIC nlohmann_json::nlohmann_json fmt::fmt glm::glm Threads::Threads PRIVATE PkgConfig::stb PkgConfig::zip GIF::GIF
                      PkgConfig::deflate PkgConfig::lzma PkgConfig::webp PkgConfig::eigen meshoptimizer::meshoptimizer ${TINYGLTF})
if(WIN32)
    target_link_libraries(md3 PRIVATE ole32 uuid shell32 ntdll)
endif()
if(CMAKE_BUILD_TYPE STREQUAL None)
    target_compile_options(md3 PRIVATE -O1) # The rest is quicker to run than to optimise.
endif()
