#pragma once

#include "md3/check/finding.h"
#include "md3/compile/imported.h"

namespace app {

/// What an import put where.
struct ImportOutcome {
    md3::fs::path place;                      ///< The game folder, the pk3 or the glTF.
    std::map<std::string, md3::Bytes> files;  ///< The game files there.
    std::vector<std::string> kept;            ///< Those that hold a person's changes.
    std::vector<md3::Finding> findings;
};

/// Warnings and findings go to standard error, and the files or the JSON to standard output.
void tell_of_import(const md3::Imported& imported, const ImportOutcome& outcome, bool as_json);

}  // namespace app
