#pragma once

#include <map>
#include <string>
#include <vector>

#include "md3/export/pack.h"

namespace md3 {

struct Pack {
    std::map<std::string, Bytes> files;  ///< By game path.
    std::vector<std::string> warnings;
};

/// Gathers the files that the game needs for that outfit, and no others. The pack's script gets that name.
Pack make_pack(Loader& loader, const Catalogue& catalogue, const Outfit& outfit, const PackRequest& request,
               std::string_view name);

}  // namespace md3
