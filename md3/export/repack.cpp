#include "md3/export/repack.h"

#include <algorithm>
#include <set>

#include "md3/core/error.h"
#include "md3/core/game_path.h"

namespace md3 {
namespace {

/// One entry can lie in several mounts of its archive. The game's own place for it is by the deepest.
std::string game_path_of(const Content& content, const Source& archive, const std::string& entry) {
    const Mount* best = nullptr;
    const auto rank = [](const Mount& mount) { return std::pair(mount.inner.size(), mount.is_bare()); };
    for (const Mount& mount : content.search.mounts()) {
        const bool holds =
            mount.source.get() == &archive && (mount.inner.empty() || starts_ignoring_case(entry, mount.inner + '/'));
        if (holds && (best == nullptr || rank(mount) > rank(*best))) best = &mount;
    }
    if (best == nullptr) return entry;
    return path_in(best->at, std::string_view(entry).substr(best->inner.empty() ? 0 : best->inner.size() + 1));
}

}  // namespace

Repacked repack(const Content& content, const UnsavedFiles& edits) {
    Repacked result;
    std::set<std::string> taken;
    for (const auto& [key, file] : edits) {
        taken.insert(key);
        result.files[file.path] = *file.bytes;
    }
    std::set<std::string> archives;
    for (const Mount& mount : content.search.mounts()) archives.insert(mount.source->name());
    std::set<const Source*> done;
    for (const Mount& mount : content.search.mounts()) {
        const auto* archive = dynamic_cast<const Archive*>(mount.source.get());
        if (archive == nullptr || mount.role != SourceRole::opened || !done.insert(archive).second) continue;
        for (const std::string& entry : archive->paths()) {
            const std::string path = game_path_of(content, *archive, entry);
            if (archives.contains(path_in(archive->name(), entry)) || !taken.insert(lower(path)).second) continue;
            if (is_searchable(path)) {
                result.files[path] =
                    naming(entry, [&] { return archive->read(archive->find(entry).value_or(Entry())); });
            } else {
                result.left_out.push_back(entry);
            }
        }
    }
    return result;
}

}  // namespace md3
