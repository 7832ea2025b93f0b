# Run as a script: writes the bytes of FILE into the header OUTPUT, as the string view NAME.
file(READ ${FILE} digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
file(SIZE ${FILE} size)
file(WRITE ${OUTPUT} "#pragma once\n#include <string_view>\ninline constexpr std::string_view ${NAME}(\"${escapes}\", ${size});\n")
