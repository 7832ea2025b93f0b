#include "ui/build/rig_files.h"

#include <utility>

#include "md3/core/error.h"
#include "md3/files/saving.h"
#include "md3/rig/bake.h"
#include "ui/build/building.h"
#include "ui/dialogs/dialogs.h"
#include "ui/loading.h"

namespace ui {
namespace {

std::pair<md3::RigFile, md3::Bytes> read_rig_at(const md3::fs::path& path) {
    return md3::naming(md3::utf8_of(path), [&] {
        md3::Bytes bytes = md3::read_file(path);
        return std::pair(md3::read_rig(bytes, path.parent_path()), bytes);
    });
}

/// The samples are always searched, so a rig need not name them.
md3::RigFile file_of(const State& state) {
    const Building& building = *state.building;
    const md3::Request& request = state.loaded->request;
    const auto is_from_elsewhere = [&](const md3::Shape& shape) {
        const std::optional<md3::File> file = shape.block ? shape.block->part.model().lookup.found : std::nullopt;
        return !shape.block || (file && md3::disk_path(file->source->name()) != state.samples);
    };
    md3::RigFile file{building.rig};
    if (building.rig.kind != md3::RigKind::creature) {
        file.player = request.outfit.model;
        file.head = request.outfit.head;
    } else if (std::ranges::none_of(building.assembly.shapes, is_from_elsewhere)) {
        return file;
    }
    file.content = request.roots.bases;
    file.content.push_back(request.roots.path);
    std::ranges::reverse(file.content);
    std::erase_if(file.content, [&](const md3::fs::path& path) { return path.empty() || path == state.samples; });
    return file;
}

void write_rig_file(State& state, const md3::fs::path& path, const Then& then) {
    Building& building = *state.building;
    const md3::Bytes bytes = md3::write_rig(file_of(state), path.parent_path());
    try {
        md3::save_files(std::array{md3::FileToSave{path, bytes}}, md3::state_folder());
    } catch (...) {
        report_error(state, md3::caught_message() + ". Your rig is still here.");
        building.after_save = then;
        return confirm(state, "Not saved", state.notice.text, {{"Save in another folder…", ask_for_rig_file}});
    }
    building.path = path;
    building.on_disk = bytes;
    building.saved = building.rig;
    remember_recent(state, path);
    state.loaded->content.watch->observe(path);
    inform(state, "Saved " + md3::utf8_of(path));
    if (then) then(state);
}

void show_baked(State& state, const md3::fs::path& folder, const md3::Outfit& outfit) {
    const md3::Request source = state.request;
    md3::ContentRoots roots{folder, source.roots.bases};
    if (!source.roots.path.empty() && source.roots.path != folder) roots.bases.push_back(source.roots.path);
    enter_mode(state, Mode::view);
    state.building->showing_baked = {folder, source};
    state.request = {roots, outfit};
    load(state, AfterLoad::frame);
}

void tell_of_baking(State& state, const md3::Baked& baked, const md3::fs::path& folder) {
    std::string words = fmt::format("Wrote {} into {}, among them {}.", md3::counted(baked.files.size(), "file"),
                                    md3::utf8_of(folder), baked.model);
    if (!baked.command.empty()) words += "\n\nIn the game, type: " + baked.command;
    for (const std::string& warning : baked.warnings) words += fmt::format("\n\nWarning: {}.", warning);
    inform(state, "Baked " + baked.model);
    confirm(state, "Baked", words,
            {{"Show it",
              [folder, outfit = baked.outfit](State& later) {
                  when_nothing_is_unsaved(later, [folder, outfit](State& last) { show_baked(last, folder, outfit); });
              }}},
            "Close");
}

void write_baked(State& state, const std::shared_ptr<const md3::Baked>& baked, const md3::fs::path& folder,
                 bool may_replace) {
    try {
        if (const std::size_t count = md3::files_replaced_by(*baked, folder); count > 0 && !may_replace) {
            return confirm(state, "Replace files?",
                           fmt::format("This bake replaces {} in {}. Replacing keeps a backup.",
                                       md3::counted(count, "file"), md3::utf8_of(folder)),
                           {{"Replace", [baked, folder](State& later) { write_baked(later, baked, folder, true); }}});
        }
        md3::save_baked(*baked, folder);
    } catch (...) {
        report_error(state, md3::caught_message());
        return confirm(state, "Not baked", state.notice.text, {{"Bake into another folder…", ask_for_bake_folder}});
    }
    tell_of_baking(state, *baked, folder);
}

}  // namespace

void ask_for_bake_folder(State& state) {
    browse(state, {.title = "Bake into a game or mod folder", .wants = Wanted::folder, .command = "rig.bake_into"});
}

void open_rig(State& state, const md3::fs::path& path) {
    const std::pair<md3::RigFile, md3::Bytes> read = read_rig_at(path);
    std::vector<md3::fs::path> bases = bases_of(state.settings, state.own_bases);
    bases.insert(bases.begin(), state.samples);
    enter_mode(state, Mode::view);
    state.request = md3::request_for(read.first, bases);
    load(state, AfterLoad::keep_camera, [read, path](State& later) {
        start_rig(later, read.first.rig, path, read.second);
        remember_recent(later, path);
        enter_mode(later, Mode::build);
    });
}

void reload_rig_file(State& state) {
    Building& building = *state.building;
    if (building.path.empty() || state.loaded->content.watch->observe(building.path).kind != md3::DiskKind::file ||
        building.is_unsaved())
        return;
    attempt(state, [&](State&) {
        const auto [file, bytes] = read_rig_at(building.path);
        if (std::exchange(building.on_disk, bytes) == bytes) return;
        building.rig = building.opened = building.saved = file.rig;
        building.history.clear();
        inform(state, "Reloaded " + md3::utf8_of(building.path.filename()));
    });
}

void ask_for_rig_file(State& state) {
    browse(state, {"Save the rig", Wanted::new_file, {"rig"}, "rig.write", state.building->rig.name + ".rig"});
}

void save_rig(State& state, const Then& then) {
    Building& building = *state.building;
    const md3::fs::path path = building.path;
    enter_mode(state, Mode::build);
    building.after_save = then;
    // A sample is never saved over.
    if (path.empty() || md3::utf8_of(path).starts_with(md3::utf8_of(state.samples))) return ask_for_rig_file(state);
    if (md3::disk_state(path).kind != md3::DiskKind::file || md3::read_file(path) == building.on_disk)
        return write_rig_file(state, path, then);
    confirm(state, "Changed on disk",
            fmt::format("Since you opened it, another program has written {}. Replacing keeps a backup.",
                        md3::utf8_of(path)),
            {{"Replace", [path, then](State& later) { write_rig_file(later, path, then); }}});
}

void save_rig_as(State& state, const md3::fs::path& path) {
    write_rig_file(state, md3::tidy_path(path), std::exchange(state.building->after_save, {}));
}

void when_rig_is_saved(State& state, const Then& then) {
    if (!state.building->is_unsaved()) return then(state);
    confirm(state, "Unsaved rig", "The rig in Build mode has changes that are not saved.",
            {{"Save", [then](State& later) { save_rig(later, then); }}, {"Discard", then}});
}

void bake_into(State& state, const md3::fs::path& folder) {
    const Building& building = *state.building;
    show_rig(state, building.rig);
    const md3::Image icon =
        state.renderer.picture(md3::rig_icon(building.rig, building.assembly), renderer::Size(md3::icon_side), {});
    start_task(state, "Baking",
               [rig = building.rig, assembly = building.assembly, loaded = state.loaded, icon, folder](md3::Progress&) {
                   return [baked = std::make_shared<const md3::Baked>(md3::bake(rig, assembly, *loaded, icon)),
                           folder](State& later) { write_baked(later, baked, folder, false); };
               });
}

}  // namespace ui
