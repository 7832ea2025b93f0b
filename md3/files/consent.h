#pragma once

#include "md3/files/disk.h"

// A downloaded model or recipe can name any place on the disk. md3lab reads or writes outside its own folders only
// where the user has agreed, and remembers that in its state folder, where no download can put it.
namespace md3 {

/// Whether it is that folder or lies under it, once links are followed.
bool lies_within(const fs::path& place, const fs::path& folder);

/// `source` is the model that is imported.
bool has_consent(const fs::path& source, const fs::path& place);
void give_consent(const fs::path& source, const fs::path& place);

}  // namespace md3
