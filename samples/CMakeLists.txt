add_executable(make-samples)
md3lab_sources(make-samples)
target_link_libraries(make-samples PRIVATE md3 ${TINYGLTF})
