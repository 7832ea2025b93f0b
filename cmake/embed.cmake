# Run as a script: writes each file of FOLDER into the header OUTPUT, so that "mesh.glsl" becomes NAMESPACE::mesh_glsl.
# NAMESPACE::files lists them by name.
file(GLOB files ${FOLDER}/*)
set(header "#pragma once\n#include <string_view>\n#include <utility>\nnamespace ${NAMESPACE} {\n")
foreach(file ${files})
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} identifier)
    file(READ ${file} text)
    string(APPEND header "inline constexpr std::string_view ${identifier} = R\"file(${text})file\";\n")
    string(APPEND list "{\"${name}\", ${identifier}},")
endforeach()
string(APPEND header "inline constexpr std::pair<std::string_view, std::string_view> files[]{${list}};\n")
file(WRITE ${OUTPUT} "${header}}\n")
