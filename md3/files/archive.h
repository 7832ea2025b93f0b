#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "md3/files/source.h"

struct zip;

namespace md3 {

class ZipFileSource;

/// A pk3 or zip, indexed when it is opened. Opening throws with the cause. Its file is open only during a read.
class Archive final : public Source {
public:
    explicit Archive(const fs::path& path);
    /// One that lay inside another.
    Archive(std::string name, Bytes bytes);
    ~Archive() override;

    [[nodiscard]] const std::string& name() const override { return name_; }
    [[nodiscard]] std::optional<Entry> find(std::string_view path) const override;
    [[nodiscard]] Listing list(std::string_view folder) const override;
    [[nodiscard]] std::vector<std::string> scripts(std::string_view folder) const override;
    [[nodiscard]] Bytes read(const Entry& entry) const override;

    [[nodiscard]] std::size_t entry_count() const { return members_.size(); }
    /// Every file, sorted by name.
    [[nodiscard]] std::vector<std::string> paths() const;
    /// The game reads no other, so a zip is not held to its rules.
    [[nodiscard]] bool is_pk3() const;
    /// Why the game cannot unpack some or all of a pk3's files, or nothing.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    struct Member {
        std::string path;
        std::uint64_t index;
        Stamp stamp;
        bool is_refused;
    };
    struct Closer {
        void operator()(zip* handle) const;
    };

    void index(bool is_zip64);
    [[nodiscard]] Bytes unpack(const Entry& entry) const;
    [[nodiscard]] std::vector<const Member*> below(std::string_view folder) const;

    std::string name_;
    std::string refusal_;
    Bytes bytes_;
    std::unique_ptr<ZipFileSource> file_;  ///< Null for one in memory.
    std::unique_ptr<zip, Closer> handle_;
    mutable std::mutex mutex_;               ///< One libzip handle is not safe across threads.
    std::map<std::string, Member> members_;  ///< By lower-case path.
};

/// A zip of these files, in the order of their paths. Icons come first, since the game's menu sees only the first 2,048
/// bytes of the names of a folder's images. The same files always give the same bytes.
Bytes write_archive(const std::map<std::string, Bytes>& files);

bool is_archive_name(std::string_view path);

}  // namespace md3
