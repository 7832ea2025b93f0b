#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "md3/files/source.h"
#include "md3/files/watch_list.h"

namespace md3 {

/// Loose files. Folders are listed only when a path leads through them, so a huge or looping tree costs nothing.
class Folder final : public Source {
public:
    Folder(fs::path root, std::shared_ptr<WatchList> watch);

    [[nodiscard]] const std::string& name() const override { return name_; }
    [[nodiscard]] std::optional<Entry> find(std::string_view path) const override;
    [[nodiscard]] Listing list(std::string_view folder) const override;
    [[nodiscard]] Bytes read(const Entry& entry) const override;
    [[nodiscard]] std::optional<fs::path> on_disk(std::string_view path) const override;
    [[nodiscard]] bool is_loop(std::string_view folder) const override;
    [[nodiscard]] std::vector<Unreadable> unreadable_folders() const override;

private:
    struct Directory {
        Listing listing;
        std::unordered_multimap<std::string, std::string> files, folders;  ///< By lower-case name.
    };

    [[nodiscard]] const Directory& directory(const std::string& spelled) const;
    /// Every folder that `folder` can mean when case is ignored, the exact spelling first.
    [[nodiscard]] std::vector<std::string> spellings(std::string_view folder) const;

    fs::path root_;
    std::string name_;
    std::shared_ptr<WatchList> watch_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, Directory> directories_;
    mutable std::map<std::string, std::string> failures_;  ///< The cause for each folder.
};

}  // namespace md3
