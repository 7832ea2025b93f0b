#include "md3/blocks/block_library.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/player/candidates.h"

namespace md3 {
namespace {

constexpr std::string_view blocks_folder = "models/blocks";
constexpr std::string_view hide_material = "models/blocks/hide";

Part load_part(Loader& loader, const std::string& path, std::string_view skin = {}) {
    const Figure figure = load_figure(loader, {}, {.model = by_game_path(path, skin)});
    if (!figure.parts[0].model()) fail("{}", load_failures(figure).at(0));
    return figure.parts[0];
}

/// A player's part names its materials in a skin beside it.
Part load_part_with_materials(Loader& loader, const std::string& path) {
    const bool has_skin = find_model_skin(loader, path, {}).found.has_value();
    return load_part(loader, path, has_skin ? "default" : "");
}

Block load_block(Loader& loader, const std::string& path, std::vector<fs::path>& files) {
    const std::optional<File> file = loader.find({&path, 1}).found;
    if (!file) fail("the file is missing");
    if (extension_of(path) == "md3") return plain_block(load_part_with_materials(loader, path));
    if (const auto on_disk = file->source->on_disk(file->entry.path)) files.push_back(*on_disk);
    BlockText text = read_block(file->read());
    const std::string model =
        text.model.empty() ? fmt::format("{}.md3", without_extension(path)) : path_in(folder_of(path), text.model);
    if (extension_of(model) != "md3") fail("its model, '{}', is no .md3", text.model);
    return make_block(std::move(text), load_part(loader, model));
}

MaterialBinding load_hide(Loader& loader) {
    MaterialTable table(loader, *built_in_games().front());
    const auto record = table.resolve(hide_material);
    return {.material = std::string(hide_material),
            .record = record,
            .drawn = record->failed() ? std::make_shared<const Material>(default_material()) : record->material};
}

}  // namespace

BlockLibrary load_block_library(const ContentRoots& roots, const Rig& rig, Cache& cache) {
    std::vector<std::string> names;
    std::vector<std::string> on_disk;
    for (const Piece& piece : rig.pieces) {
        if (piece.block != host_block && piece.block != body_block) names.push_back(piece.block);
        if (disk_path(piece.block).is_absolute()) on_disk.push_back(piece.block);
    }
    const Content content = open_content(roots, cache, on_disk);
    Loader loader(content, cache, {});
    BlockLibrary library{.palette = content.search.files_below(blocks_folder, std::array<std::string_view, 1>{"block"}),
                         .hide = load_hide(loader)};
    names.insert(names.end(), library.palette.begin(), library.palette.end());
    for (const std::string& name : names) {
        if (library.blocks.contains(name)) continue;
        const auto reached = content.outside_models.find(name);
        try {
            library.blocks[name] = std::make_shared<const Block>(
                load_block(loader, reached == content.outside_models.end() ? name : reached->second, library.files));
        } catch (const Error& error) {
            library.failures[name] = fmt::format("{}: {}", name, error.what());
        }
    }
    for (const auto& [key, held] : loader.take_held_assets().assets) {
        if (const auto path = held.file.source->on_disk(held.file.entry.path)) library.files.push_back(*path);
    }
    return library;
}

const Part* host_part(const Figure& figure, RigKind kind) {
    constexpr std::array motions{PartRole::none, PartRole::head, PartRole::torso, PartRole::legs};
    const Part* part = kind == RigKind::creature || !figure.has_torso()
                           ? nullptr
                           : figure.part(motions[static_cast<std::size_t>(kind)]);
    return part != nullptr && part->model() ? part : nullptr;
}

}  // namespace md3
