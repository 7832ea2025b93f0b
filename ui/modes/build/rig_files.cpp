#include "ui/modes/build/rig_files.h"

#include "md3/core/error.h"

#include "md3/compile/bake.h"
#include "ui/session/document_file.h"
#include "ui/session/loading.h"
#include "ui/session/opening.h"

namespace ui {
namespace {

std::pair<md3::RigFile, md3::Bytes> read_rig_at(const md3::fs::path& path) {
    return md3::naming(md3::utf8_of(path), [&] {
        md3::Bytes bytes = md3::read_file(path);
        return std::pair(md3::read_rig(bytes, path.parent_path()), bytes);
    });
}

/// The samples are always searched, so a rig need not name them.
md3::RigFile file_of(const Session& session, const Building& building) {
    const md3::Request& request = session.loaded->request;
    const auto is_from_elsewhere = [&](const md3::Shape& shape) {
        const std::optional<md3::File> file = shape.block ? shape.block->part.model().lookup.found : std::nullopt;
        return !shape.block || (file && md3::disk_path(file->source->name()) != session.samples);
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
    std::erase_if(file.content, [&](const md3::fs::path& path) { return path.empty() || path == session.samples; });
    return file;
}

DocumentFile rig_file(Session& session, Building& building) {
    return {"rig",
            building.rig.name,
            building.path,
            building.on_disk,
            [&session, &building](const md3::fs::path& folder) {
                return md3::write_rig(file_of(session, building), folder);
            },
            [&building](const md3::fs::path& path, const md3::Bytes& bytes) {
                building.path = path;
                building.on_disk = bytes;
                building.saved = building.rig;
            }};
}

void load_rig(Session& session, Building& building, const md3::fs::path& path) {
    const std::pair<md3::RigFile, md3::Bytes> read = read_rig_at(path);
    std::vector<md3::fs::path> bases = bases_of(session.settings, session.own_bases);
    bases.insert(bases.begin(), session.samples);
    building.mode_switch(ModePurpose::viewing);
    session.request = md3::request_for(read.first, bases);
    load(session, AfterLoad::keep_camera, [&session, &building, read, path] {
        start_rig(session, building, read.first.rig, path, read.second);
        remember_recent(session, path);
        building.mode_switch(ModePurpose::building);
    });
}

class RigDocument final : public Document {
public:
    RigDocument(Session& session, Building& building) : session_(session), building_(building) {}

    [[nodiscard]] std::string unsaved_version() const override {
        return building_.is_unsaved() ? md3::write_rig({building_.rig}, {}) + md3::utf8_of(building_.path) : "";
    }

    [[nodiscard]] std::function<void(UnsavedWork&)> snapshot() const override {
        return [rig = UnsavedRig{building_.rig, building_.path, building_.on_disk},
                baked = building_.showing_baked](UnsavedWork& work) {
            add_rig(work, rig);
            // A rig belongs on the player that it was built on, not on its baked result.
            if (baked && work.edits.empty()) work.request = baked->second;
        };
    }

    [[nodiscard]] std::string describe(const UnsavedWork& work) const override {
        const auto unsaved = rig_in(work);
        return unsaved ? fmt::format("The rig '{}', of {}", unsaved->rig.name,
                                     md3::counted(unsaved->rig.pieces.size(), "piece"))
                       : "";
    }

    void restore(const UnsavedWork& work) override {
        const std::optional<UnsavedRig> unsaved = rig_in(work);
        if (!unsaved) return start_rig(session_, building_, {});
        start_rig(session_, building_, unsaved->rig, unsaved->path, unsaved->on_disk);
        building_.saved = {};
        building_.mode_switch(ModePurpose::building);
    }

    void when_saved(const Then& then) override { when_rig_is_saved(session_, building_, then); }

private:
    Session& session_;
    Building& building_;
};

}  // namespace

void open_rig(Session& session, Building& building, const md3::fs::path& path) {
    when_rig_is_saved(session, building, [&session, &building, path] { load_rig(session, building, path); });
}

void reload_rig_file(Session& session, Building& building) {
    if (building.path.empty() || session.loaded->content.watch->observe(building.path).kind != md3::DiskKind::file ||
        building.is_unsaved())
        return;
    attempt(session.notice, [&] {
        const auto [file, bytes] = read_rig_at(building.path);
        if (std::exchange(building.on_disk, bytes) == bytes) return;
        building.rig = building.saved = file.rig;
        building.history = {};
        inform(session.notice, "Reloaded " + md3::utf8_of(building.path.filename()));
    });
}

void ask_for_rig_file(Session& session, Building& building, const Then& then) {
    save_document_as(session, rig_file(session, building), then);
}

void save_rig(Session& session, Building& building, const Then& then) {
    building.mode_switch(ModePurpose::building);
    save_document(session, rig_file(session, building), then);
}

void when_rig_is_saved(Session& session, Building& building, const Then& then) {
    if (!building.is_unsaved()) return then();
    ask(session, Confirmation{"Unsaved rig",
                              "The rig in Build mode has changes that are not saved.",
                              {{"Save", [&session, &building, then] { save_rig(session, building, then); }},
                               {"Discard", then}}});
}

void add_rig(UnsavedWork& work, const UnsavedRig& rig) {
    work.documents["rig/unsaved.rig"] = md3::write_rig({rig.rig}, root_folder());
    work.documents["rig/place"] = md3::utf8_of(rig.path);
    work.documents["rig/original"] = rig.on_disk;
}

std::optional<UnsavedRig> rig_in(const UnsavedWork& work) {
    if (!work.documents.contains("rig/unsaved.rig")) return std::nullopt;
    return UnsavedRig{md3::read_rig(work.text("rig/unsaved.rig"), root_folder()).rig,
                      md3::disk_path(work.text("rig/place")), work.text("rig/original")};
}

std::unique_ptr<Document> rig_document(Session& session, Building& building) {
    return std::make_unique<RigDocument>(session, building);
}

}  // namespace ui
