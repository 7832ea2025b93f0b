#pragma once

#include <set>
#include "md3/core/text.h"

namespace md3 {

// From a modeller's names to the game's.

/// Reduces a name to a to z, digits and '_'. Returns `otherwise` if nothing is left.
std::string plain_name(std::string_view name, std::string_view otherwise);

/// Shortens a name in its middle to `most` bytes, numbers it if `taken` has it, and adds it there. The result never
/// ends in '_' and one more letter, which the game drops from a surface's name and takes for a detail level in a
/// file's.
std::string unique_name(std::string name, std::size_t most, std::set<std::string>& taken);

/// Like `unique_name`, for a surface. The result never holds "tag_", since the game skips a skin's line for any such
/// name.
std::string unique_surface_name(std::string name, std::size_t most, std::set<std::string>& taken);

/// Four hexadecimal digits that tell apart names which are cut or made plain.
std::string short_digest(std::string_view name);

/// The tag name that is offered when the user makes a tag of that node.
std::string suggested_tag_name(std::string_view node);

}  // namespace md3
