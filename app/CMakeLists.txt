add_executable(md3lab)
md3lab_sources(md3lab)
target_link_libraries(md3lab PRIVATE ui CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(md3lab PRIVATE MD3LAB_VERSION="${PROJECT_VERSION}")

# The program finds its samples relative to itself.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/md3lab)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/samples/game ${PROJECT_BINARY_DIR}/share/md3lab/samples SYMBOLIC COPY_ON_ERROR)
