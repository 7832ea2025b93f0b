#pragma once

#include "md3/files/disk.h"
#include "md3/format/model.h"

// For the subcommands that take one MD3 file and nothing round it.
namespace app {

/// Errors name the file.
md3::Model read_model_file(const md3::fs::path& path);

/// A file that is there already is backed up first.
void write_model_file(const md3::fs::path& path, const md3::Model& model);

}  // namespace app
