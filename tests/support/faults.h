// Sound players to break, and what md3lab then finds and mends.
#pragma once

#include "md3/check/finding.h"
#include "tests/support/support.h"

#include <functional>
#include <set>

namespace md3::test {

/// With a closed, two-ended mesh of eight triangles for each of `count` places, and normals that face outward.
Surface diamonds(std::string_view name, int frames, int count,
                 const std::function<Transform(int frame, int index)>& place);

/// Like `tiny_game`, but with parts of the usual size that stand on the floor, stride ahead and carry their tags.
Files walking_game(const Files& changes = {});
/// The files with one of the player's models changed.
Files with_changed_model(Files files, std::string_view name, const std::function<void(Model&)>& change);

/// Of the first player or model. The two notes that the sound players have are left out.
std::vector<Finding> findings_in(const fs::path& path, const Outfit& outfit = {});
/// As "severity code file, ...".
std::string listed(const std::vector<Finding>& findings);

/// Mends all, with the remedies of those codes too, and saves.
void mend_in(const fs::path& path, const std::set<std::string, std::less<>>& also = {});

}  // namespace md3::test
