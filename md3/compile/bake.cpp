#include "md3/compile/bake.h"

#include "md3/blocks/atlas.h"
#include "md3/blocks/preview.h"
#include "md3/compile/compilation.h"
#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/heads.h"
#include "md3/edit/new_player.h"
#include "md3/edit/recolouring.h"
#include "md3/edit/skins.h"
#include "md3/edit/tags.h"
#include "md3/format/model_meshes.h"
#include "md3/scene/posing.h"
#include "md3/view/icon.h"
#include "md3/view/posed_scene.h"

namespace md3 {
namespace {

constexpr std::array<std::string_view, 4> surface_names{"body", "h_baked", "u_baked", "l_baked"};

bool keeps_host_frames(const Rig& rig) {
    return rig.kind == RigKind::torso || rig.kind == RigKind::legs;
}

void name_frames(Model& model, const std::vector<RigFrame>& rig_frames, const Model* host) {
    for (std::size_t i = 0, number = 1; i < rig_frames.size(); ++i, ++number) {
        if (i > 0 && rig_frames[i].clip != rig_frames[i - 1].clip) number = 1;
        model.frames[i].name = host != nullptr
                                   ? host->frames[i].name
                                   : StoredName<16>(fmt::format(
                                         "{}{:02}", clip_names[static_cast<std::size_t>(rig_frames[i].clip)], number));
    }
}

/// Writes a baked model, which has one surface, at all its detail levels.
void write_baked_levels(Editor& editor, const Model& model, const std::string& path) {
    const Surface& whole = model.surfaces[0];
    const PaintedMesh painted{mesh_of(whole, widest_frame(model)), std::string(whole.name.text()),
                              std::string(whole.shaders[0].name.text())};
    const auto frame = [&](std::size_t index) {
        const std::span<const Tag> tags = model.tags_of(static_cast<int>(index));
        return PosedFrame{.name = std::string(model.frames[index].name.text()),
                          .pose = still_pose(),
                          .tags = {tags.begin(), tags.end()}};
    };
    PlannedModel planned{path, {{painted}}, {model.frames.size(), frame}};
    add_detail_levels(planned.levels, still_pose(), OpenEdges::stay);
    Progress progress;
    for (std::size_t level = 0; level < planned.levels.size(); ++level) {
        Model packed = pack_level(planned, level, {}, 1, progress);
        // With one name, one line of a skin dresses all the pieces into which the surface was split.
        for (Surface& surface : packed.surfaces) surface.name = whole.name;
        editor.write(packed.name.text(), write_model(packed));
    }
}

/// Copies the player, and returns the path of the part to replace.
std::string place_in_new_player(Editor& editor, const Rig& rig, const LoadedScene& loaded, const std::string& skin) {
    const PlayerEntry& player = *loaded.main_figure.player;
    if (same_ignoring_case(rig.name, player.name))
        fail("{} itself is never replaced: give the rig another name", player.name);
    // An earlier bake of the same name may be replaced.
    Catalogue others = loaded.catalogue;
    std::erase_if(others.players, [&](const PlayerEntry& one) { return one.name == rig.name; });
    Cache cache;
    Loader loader(loaded.content, cache, {.pixels = false});
    save_as_new_player(editor, loader, others, loaded.main_figure, rig.name);
    const std::string stem = fmt::format("{}/{}/{}", player.game->player_folders[0], rig.name,
                                         rig.kind == RigKind::torso ? "upper" : "lower");
    for (const std::string& name : player.body_skins) {
        editor.write(fmt::format("{}_{}.skin", stem, name), skin);
        if (const std::string glow = glow_skin_path(folder_of(stem), file_name_of(stem), name); editor.find(glow))
            editor.write(glow, skin);
    }
    return stem + ".md3";
}

std::string page_path(const Rig& rig, const Figure& figure) {
    if (rig.kind == RigKind::creature) return fmt::format("models/creatures/{}/page.tga", rig.name);
    if (rig.kind != RigKind::head)
        return fmt::format("{}/{}/page_{}.tga", figure.player->game->player_folders[0], rig.name,
                           rig_kind_names[static_cast<std::size_t>(rig.kind)]);
    const std::string model = own_head_path(figure, rig.name);
    return figure.game->has(Capability::skin_heads) ? fmt::format("{}.tga", without_extension(model))
                                                    : path_in(folder_of(model), "page.tga");
}

/// Writes the red and blue versions of a head's page, and returns the skins and icons of all three.
HeadLooks head_looks(Editor& editor, const Surface& surface, const Image& page, const Image& icon) {
    const std::string path(surface.shaders[0].name.text());
    TexturedMeshes head;
    head.add(mesh_of(surface, 0), page, path, false);
    const TeamPaint paint = suggest_team_paint(head);
    HeadLooks looks{HeadLook{fmt::format("{},{}\n", surface.name.text(), path), icon}};
    for (std::size_t i = 0; i < team_colours.size(); ++i) {
        const auto& [team, colour] = team_colours[i];
        const std::string own = fmt::format("{}_{}.tga", without_extension(path), team);
        require_stored_name(own);
        editor.write(own, write_image(recoloured(page, paint, colour, path), "tga"));
        looks[i + 1] = {fmt::format("{},{}\n", surface.name.text(), own), with_team_border(icon, colour)};
    }
    return looks;
}

void warn_of_frozen_clips(const Rig& rig, const Assembly& assembly, std::vector<std::string>& warnings) {
    std::vector<std::string> moving;
    for (const Placement& placement : assembly.placements) {
        const auto& clips = assembly.shapes[placement.piece].block->text.clips;
        const std::string& name = rig.pieces[placement.piece].name;
        if (std::ranges::any_of(clips, [](const FrameRun& run) { return run.count > 1; }) &&
            !contains_name(moving, name))
            moving.push_back(name);
    }
    if (!moving.empty())
        warnings.push_back(
            fmt::format("the game shows only a head's first frame, so its {} will freeze", join(moving, " and ")));
}

}  // namespace

std::vector<RigFrame> baked_rig_frames(const Rig& rig, const Assembly& assembly, const Figure& figure) {
    std::vector<RigFrame> rig_frames;
    if (const Part* host = keeps_host_frames(rig) ? host_part(figure, rig.kind) : nullptr) {
        for (int frame = 0; frame < host->model()->frame_count(); ++frame)
            rig_frames.push_back(
                rig_frame_for(figure, rig.kind == RigKind::torso ? Channel::torso : Channel::legs, frame));
        return rig_frames;
    }
    for (const BlockClip clip : {BlockClip::rest, BlockClip::walk, BlockClip::attack, BlockClip::defend})
        std::ranges::copy(rig_frames_of(assembly, clip), std::back_inserter(rig_frames));
    return rig_frames;
}

Scene rig_icon(const Rig& rig, const Assembly& assembly) {
    PosedScene posed = empty_scene({}, {}, 0);
    add_preview(posed, make_preview(rig, assembly, {}, {}), {}, {});
    return icon_scene(posed.scene, scene_bounds(posed.scene));
}

Baked bake(const Rig& rig, const Assembly& assembly, const LoadedScene& loaded, const Image& icon) {
    const Figure& figure = loaded.main_figure;
    const Part* host = host_part(figure, rig.kind);
    naming("the rig's name", [&] { require_plain_name(rig.name); });
    if (!assembly.failures.empty()) fail("{}", join(assembly.failures, "; "));
    if (rig.kind != RigKind::creature && host == nullptr)
        fail("a new {} needs a player that has one", rig_kind_names[static_cast<std::size_t>(rig.kind)]);
    if (keeps_host_frames(rig) && !assembly.host)
        fail("it needs a piece that is 'host', for the player's frames and tags");

    const std::vector<RigFrame> rig_frames = baked_rig_frames(rig, assembly, figure);
    const RigMesh mesh = build_rig_mesh(rig, assembly, rig_frames);
    if (mesh.clamped) fail("it reaches past the format's limit of 512 units from the origin");
    Atlas atlas = make_atlas(mesh);
    const std::string page = page_path(rig, figure);
    require_stored_name(page);
    const std::string surface(surface_names[static_cast<std::size_t>(rig.kind)]);
    atlas.surface.name = Name(surface);
    atlas.surface.shaders = {{Name(page)}};
    Model model{.frames = mesh.model.frames, .tags = mesh.model.tags, .surfaces = {std::move(atlas.surface)}};
    name_frames(model, rig_frames, keeps_host_frames(rig) ? host->model().value.get() : nullptr);

    const UnsavedFiles none;
    Editor editor(loaded.content.search, none);
    const std::string skin = fmt::format("{},{}\n", surface, page);
    Baked baked{.warnings = std::move(atlas.warnings)};
    if (rig.kind == RigKind::creature) {
        baked.model = fmt::format("models/creatures/{0}/{0}.md3", rig.name);
        editor.outfit = {.model = by_game_path(baked.model)};
    } else if (rig.kind == RigKind::head) {
        baked.model = own_head_path(figure, rig.name);
        write_own_head_skins(editor, figure, loaded.catalogue, rig.name,
                             head_looks(editor, model.surfaces[0], atlas.page, icon));
        warn_of_frozen_clips(rig, assembly, baked.warnings);

    } else {
        baked.model = place_in_new_player(editor, rig, loaded, skin);
        if (figure.player->body_skins.size() > 1)
            baked.warnings.emplace_back("the new part has one page, so it looks the same in every skin");
    }
    write_baked_levels(editor, model, baked.model);
    editor.write(page, write_image(atlas.page, "tga"));
    baked.manifest = fmt::format("{}/{}-bake.manifest", folder_of(baked.model), rig.name);
    baked.outfit = *editor.outfit;
    if (rig.kind != RigKind::creature) baked.command = head_command({.outfit = baked.outfit});
    for (const auto& [key, file] : editor.written()) baked.files[file.first] = *file.second;
    return baked;
}

FolderOutput folder_output_of(const Baked& baked, const fs::path& folder) {
    return {folder, baked.manifest, baked.files};
}

Request request_for(const RigFile& file, std::vector<fs::path> bases) {
    bases.insert(bases.end(), file.content.rbegin(), file.content.rend());
    return {.roots = {.bases = std::move(bases)}, .outfit = {.model = file.player, .head = file.head}};
}

}  // namespace md3
