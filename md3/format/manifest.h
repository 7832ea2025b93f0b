#pragma once

#include <map>

#include "md3/core/text.h"

// A manifest lies beside what an import or a bake wrote, and says what each file held then.
namespace md3 {

/// A digest for each section of each file, by its game path.
using Manifest = std::map<std::string, std::vector<std::uint64_t>>;

Manifest read_manifest(std::string_view bytes);
Bytes write_manifest(const Manifest& manifest);

/// The pieces of a file that can be kept or replaced by themselves. A config has two, its keywords and its table, and
/// any other file has one.
std::vector<std::string_view> sections_of(std::string_view path, std::string_view bytes);

/// One for each section. Those of a config ignore spacing and line ends, which editors change unasked.
std::vector<std::uint64_t> section_digests(std::string_view path, std::string_view bytes);

}  // namespace md3
