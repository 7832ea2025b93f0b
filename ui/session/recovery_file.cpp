#include "ui/session/recovery_file.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/view/arguments.h"

namespace ui {
namespace {

constexpr std::string_view version_line = "md3lab recovery 1\n";
constexpr std::string_view files_folder = "files/";
constexpr std::string_view originals_folder = "originals/";
constexpr std::string_view places_folder = "places/";
constexpr std::string_view zero("\0", 1);

}  // namespace

md3::Bytes write_recovery_copy(const UnsavedWork& work) {
    md3::View view{work.request};
    md3::ContentRoots& roots = view.request.roots;
    std::map<std::string, md3::Bytes> entries = work.documents;
    entries["version"] = version_line;
    if (!roots.save_folder.empty())
        entries[roots.saves_all_there ? "save-all-folder" : "save-folder"] =
            md3::utf8_of(std::exchange(roots.save_folder, {}));
    entries["arguments"] = md3::join(md3::scene_arguments(view), zero);
    for (const auto& [key, file] : work.edits) {
        entries[std::string(files_folder) + file.path] = *file.bytes;
        if (file.original) entries[std::string(originals_folder) + file.path] = *file.original;
        if (!file.place.empty()) entries[std::string(places_folder) + file.path] = md3::utf8_of(file.place);
    }
    return md3::write_archive(entries);
}

UnsavedWork read_recovery_copy(const md3::fs::path& path) {
    const md3::Archive archive(path);
    const auto find = [&](const std::string& name) {
        const auto entry = archive.find(name);
        return entry ? std::make_shared<const md3::Bytes>(archive.read(*entry)) : nullptr;
    };
    const auto text = [&](const std::string& name) {
        const md3::SharedBytes bytes = find(name);
        return bytes ? *bytes : md3::Bytes();
    };
    if (text("version") != version_line) md3::fail("it is no recovery copy of version 1; a newer md3lab may open it");

    UnsavedWork work{md3::read_scene_arguments(md3::split(text("arguments"), zero[0])).request};
    md3::ContentRoots& roots = work.request.roots;
    roots.saves_all_there = find("save-all-folder") != nullptr;
    roots.save_folder = md3::disk_path(text(roots.saves_all_there ? "save-all-folder" : "save-folder"));
    for (const std::string& name : archive.paths()) {
        if (name.starts_with(files_folder)) {
            const std::string file = name.substr(files_folder.size());
            md3::require_game_path(file);
            work.edits[md3::lower(file)] = {file, find(name), find(std::string(originals_folder) + file),
                                            md3::disk_path(text(std::string(places_folder) + file))};
        } else if (name.find('/') != std::string::npos && !name.starts_with(originals_folder) &&
                   !name.starts_with(places_folder)) {
            work.documents[name] = text(name);
        }
    }
    return work;
}

}  // namespace ui
