add_library(ui STATIC)
md3lab_sources(ui HEADERS <imgui.h> <condition_variable> <deque> <thread>)
# Debian's ImGui is a static library that leaves stb to the program.
target_link_libraries(ui PUBLIC renderer PkgConfig::imgui PkgConfig::stb)
