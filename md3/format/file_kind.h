#pragma once

#include <cstddef>
#include <string_view>

// What a file is, by its first bytes or by its name: enough to say so, and never to put one kind in another's place.
namespace md3 {

struct FileKind {
    std::string_view title;       ///< Such as "a RAR archive".
    std::string_view extensions;  ///< With spaces between.
    std::string_view signature;   ///< Empty for a kind that has none.
    std::size_t signature_at = 0;
    bool is_package = false;  ///< It holds other files, so whoever names it means those, and not its neighbours.
    std::string_view advice;  ///< For someone who tried to open it.
};

/// How much of a file's start `kind_by_content` looks at.
inline constexpr std::size_t signature_bytes = 512;

/// Each is null for an unknown kind. One kind is always the same object.
const FileKind* kind_by_content(std::string_view start);
const FileKind* kind_by_name(std::string_view name);

}  // namespace md3
