#pragma once

#include "md3/files/disk.h"

// A model as it is downloaded: in a zip, or in the folder that was made of that.
namespace md3 {

/// Returns the model that a folder holds: of those in the best format, the largest. It returns nothing if the folder
/// holds none, or is a game's, a mod's or a player's.
fs::path model_in_folder(const fs::path& folder);

/// Whether it is a zip that holds a model to import, and no files of the game's.
bool is_zipped_model(const fs::path& path);

/// The models, buffers and images of a zip and of any zips in it, unpacked for as long as this lives.
class UnpackedDownload {
public:
    /// It may also be a pk3 or a PAK. Only the paths that start with `inside` are taken.
    UnpackedDownload(const fs::path& zip, std::string_view inside);
    UnpackedDownload(const UnpackedDownload&) = delete;
    UnpackedDownload& operator=(const UnpackedDownload&) = delete;
    ~UnpackedDownload();

    [[nodiscard]] const fs::path& folder() const { return folder_; }

private:
    UnpackedDownload();

    fs::path folder_;
};

}  // namespace md3
