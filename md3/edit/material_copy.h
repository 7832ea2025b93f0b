#pragma once

#include <string>

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// Reads an image at the size of its file, and the right way up for the game.
Image whole_image(const ImageUse& use);

/// Returns a game path in `folder`, without an extension, for a version of that image or material. It is within the
/// game's limit.
std::string version_name(std::string_view folder, std::string_view original, std::string_view version);

/// Writes the definition of that one material into a script of its own.
void write_own_script(Editor& editor, const std::string& material, Bytes definition);

/// Returns a material that is like `record`, but with the image at `path` in place of `old`. A scripted one is
/// defined anew under `name`, in a script of its own.
std::string with_other_image(Editor& editor, const MaterialRecord& record, const ImageUse& old, const std::string& path,
                             const std::string& name);

}  // namespace md3
