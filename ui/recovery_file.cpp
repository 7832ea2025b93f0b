#include "ui/recovery_file.h"

#include "md3/core/error.h"
#include "md3/drive/controls_file.h"
#include "md3/files/archive.h"
#include "md3/view/arguments.h"

namespace ui {
namespace {

constexpr std::string_view version_line = "md3lab recovery 1\n";
constexpr std::string_view files_folder = "files/";
constexpr std::string_view zero("\0", 1);

/// The rig's paths are written from here, so that they do not depend on where the copy lies.
md3::fs::path rig_folder() {
    return md3::tidy_path("/");
}

}  // namespace

md3::Bytes write_recovery_copy(const UnsavedWork& work) {
    md3::View view{work.request};
    md3::ContentRoots& roots = view.request.roots;
    std::map<std::string, md3::Bytes> entries{{"version", md3::Bytes(version_line)}};
    if (!roots.save_folder.empty())
        entries[roots.saves_all_there ? "save-all-folder" : "save-folder"] =
            md3::utf8_of(std::exchange(roots.save_folder, {}));
    entries["arguments"] = md3::join(md3::scene_arguments(view), zero);
    for (const auto& [key, file] : work.edits) {
        entries[std::string(files_folder) + file.path] = *file.bytes;
        if (file.original) entries["originals/" + file.path] = *file.original;
        if (!file.place.empty()) entries["places/" + file.path] = md3::utf8_of(file.place);
    }
    if (work.rig) {
        entries["rig/unsaved.rig"] = md3::write_rig({work.rig->rig}, rig_folder());
        entries["rig/place"] = md3::utf8_of(work.rig->path);
        entries["rig/original"] = work.rig->on_disk;
    }
    if (work.drive) {
        entries["drive/unsaved.csv"] = md3::write_controls(work.drive->ticks);
        entries["drive/course"] = work.drive->course;
        entries["drive/mediator"] = work.drive->mediator;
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
        if (!name.starts_with(files_folder)) continue;
        const std::string file = name.substr(files_folder.size());
        md3::require_game_path(file);
        work.edits[md3::lower(file)] = {file, find(name), find("originals/" + file),
                                        md3::disk_path(text("places/" + file))};
    }
    if (const md3::SharedBytes rig = find("rig/unsaved.rig"))
        work.rig = {md3::read_rig(*rig, rig_folder()).rig, md3::disk_path(text("rig/place")), text("rig/original")};
    // The mediator may have been changed since an order was given, so any order is taken.
    if (const md3::SharedBytes ticks = find("drive/unsaved.csv"))
        work.drive = {text("drive/course"), text("drive/mediator"), md3::read_controls(*ticks, nullptr)};
    return work;
}

}  // namespace ui
