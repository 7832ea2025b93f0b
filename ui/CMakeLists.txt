# A target of its own, so that it cannot reach ImGui or OpenGL.
file(GLOB session_sources CONFIGURE_DEPENDS session/*.cpp)
add_library(session STATIC)
md3lab_sources(session SOURCES ${session_sources} HEADERS <condition_variable> <deque> <thread>)
md3lab_optimise_lightly(session)
target_link_libraries(session PUBLIC md3)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS sound/*.cpp widgets/*.cpp dialogs/*.cpp modes/*.cpp shell/*.cpp)
add_library(ui STATIC)
md3lab_sources(ui SOURCES ${sources} HEADERS <imgui.h> <ui/session/session.h>)
md3lab_generate_header(ui embedded_icon_font.h embed_bytes.cmake FROM ${ICON_FONT}
                       DEFINITIONS -DFILE=${ICON_FONT} -DNAME=embedded_icon_font)
md3lab_optimise_lightly(ui)
target_link_libraries(ui PUBLIC session renderer PkgConfig::imgui PkgConfig::stb)
