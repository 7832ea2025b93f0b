#include "md3/export/import_output.h"

#include "md3/check/check.h"
#include "md3/compile/compile.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/meshes.h"
#include "md3/edit/tags.h"
#include "md3/export/pack.h"
#include "md3/files/consent.h"
#include "md3/player/weapon_files.h"

namespace md3 {
namespace {

std::string manifest_path(const Recipe& recipe) {
    if (recipe.player.empty()) return fmt::format("{}.manifest", without_extension(recipe.model));
    return fmt::format("{0}/{1}/{1}.manifest", game_of(recipe).player_folders.at(0), recipe.player);
}

Recipe numbered_output(Recipe recipe, int number) {
    if (number == 1) return recipe;
    if (!recipe.player.empty()) {
        recipe.player += std::to_string(number);
        return recipe;
    }
    const std::string_view stem = stem_of(recipe.model);
    const std::string_view folder = folder_of(recipe.model);
    const std::string name = fmt::format("{}{}", stem, number);
    recipe.model =
        path_in(file_name_of(folder) == stem ? path_in(folder_of(folder), name) : std::string(folder), name + ".md3");
    return recipe;
}

bool is_in(const fs::path& folder, const std::string& path) {
    return disk_state(folder / disk_path(path)).kind == DiskKind::file;
}

/// The game would take a coarser level of the last import for one of the new model.
void renew_detail_levels(FolderOutput& output) {
    const Manifest last = manifest_in(output.folder, output.manifest);
    std::map<std::string, Bytes> levels;
    for (const auto& [path, bytes] : output.files) {
        if (extension_of(path) != "md3" || (last.contains(path) && last.at(path) == section_digests(path, bytes)))
            continue;
        for (const int level : {1, 2}) {
            const std::string coarser = detail_level_path(path, level);
            if (!output.files.contains(coarser) && is_in(output.folder, coarser))
                levels[coarser] = write_model(coarser_level(read_model(bytes), level));
        }
    }
    output.files.merge(levels);
}

/// Returns the files with each image in the format that the last import into the folder gave it, which someone may have
/// repainted since. A TGA that was left there would also hide a new JPEG.
std::map<std::string, Bytes> in_formats_of_folder(const Imported& imported, const Recipe& recipe) {
    const Manifest last = manifest_in(recipe.folder, manifest_path(recipe));
    std::map<std::string, Bytes> files;
    for (const auto& [path, bytes] : imported.files) {
        const std::string own = extension_of(path);
        const std::string other = fmt::format("{}.{}", without_extension(path), own == "jpg" ? "tga" : "jpg");
        if ((own == "jpg" || own == "tga") && last.contains(other) && is_in(recipe.folder, other)) {
            if (const Image image = read_image(bytes, own).image; is_opaque(image)) {
                files[other] = write_image(image, extension_of(other));
                continue;
            }
        }
        files[path] = bytes;
    }
    return files;
}

}  // namespace

std::pair<fs::path, std::string> game_folder_and_path(const fs::path& file) {
    const fs::path whole = tidy_path(file);
    for (fs::path above = whole.parent_path(); above.has_filename(); above = above.parent_path()) {
        if (same_ignoring_case(utf8_of(above.filename()), "models"))
            return {above.parent_path(), utf8_of(whole.lexically_relative(above.parent_path()))};
    }
    return {whole.parent_path(), utf8_of(whole.filename())};
}

bool may_use_folder(const Recipe& recipe) {
    return !recipe.folder.empty() &&
           (lies_within(recipe.folder, recipe.file.parent_path()) || has_consent(recipe.source, recipe.folder));
}

fs::path other_source_in_folder(const Recipe& recipe) {
    const fs::path last = last_source_in(recipe.folder, manifest_path(recipe));
    return last == recipe.source || is_same_file(last, recipe.source) ? fs::path() : last;
}

Recipe with_free_name(const Recipe& recipe) {
    for (int number = 1;; ++number) {
        Recipe tried = numbered_output(recipe, number);
        if (other_source_in_folder(tried).empty()) return tried;
    }
}

std::map<std::string, Bytes> repainted_images(const Imported& imported, const Recipe& recipe) {
    if (!may_use_folder(recipe) || !other_source_in_folder(recipe).empty()) return {};
    FolderOutput images{recipe.folder, manifest_path(recipe)};
    std::ranges::copy_if(in_formats_of_folder(imported, recipe), std::inserter(images.files, images.files.end()),
                         [](const auto& file) { return is_image_name(file.first); });
    FolderPlan plan = plan_folder_output(images, Overwrite::own);
    std::erase_if(plan.files, [&](const auto& file) { return !contains_name(plan.kept, file.first); });
    // A TGA that a skinner has saved beside a JPEG is what the game shows.
    for (const auto& [path, bytes] : images.files) {
        const std::string saved = fmt::format("{}.tga", without_extension(path));
        if (extension_of(path) == "jpg" && is_in(recipe.folder, saved))
            plan.files[saved] = read_file(recipe.folder / disk_path(saved));
    }
    return std::move(plan.files);
}

FolderOutput folder_output_of(const Imported& imported, const Recipe& recipe) {
    FolderOutput output{recipe.folder, manifest_path(recipe), in_formats_of_folder(imported, recipe),
                        recipe.source, imported.drawn_from,   imported.starting_points};
    if (is_in(recipe.folder, imported.script)) output.files.emplace(imported.script, import_mark);
    if (const std::string barrel = weapon_piece_path(recipe.model, "barrel");
        recipe.is_weapon && is_in(recipe.folder, barrel))
        output.files.emplace(barrel, write_model({.name = Name(barrel), .frames = {{}}}));
    renew_detail_levels(output);
    return output;
}

ImportPack pack_of(const Imported& imported, const Recipe& recipe) {
    const std::string manifest = manifest_path(recipe);
    if (!may_use_folder(recipe) || !is_in(recipe.folder, manifest) || !other_source_in_folder(recipe).empty())
        return {imported.files};
    const FolderOutput output = folder_output_of(imported, recipe);
    FolderPlan plan = plan_folder_output(output, Overwrite::own);
    if (!plan.conflicts.empty()) plan = plan_folder_output(output, Overwrite::all_but_paint);
    ImportPack pack{std::move(plan.files)};
    pack.files.erase(manifest);
    if (!plan.kept.empty())
        pack.remarks.push_back(
            fmt::format("it takes your version of {} from {}", join(plan.kept, ", "), utf8_of(recipe.folder)));
    if (!plan.lost.empty())
        pack.remarks.push_back(fmt::format("it does not take your version of {}, since the import has changed too",
                                           join(plan.lost, ", ")));
    if (recipe.player.empty()) return pack;
    // A player may have gained skins, scripts and sounds there.
    Cache cache;
    const Request request{
        .roots = {.path = recipe.folder / disk_path(folder_of(manifest)), .made = source_of(pack.files)},
        .outfit = imported.outfit};
    pack.files = files_to_pack(*load_scene(request, cache), recipe.player);
    return pack;
}

std::vector<Finding> check_import(const std::map<std::string, Bytes>& files, const Imported& imported,
                                  const fs::path& game_folder) {
    Request request{.roots = {.bases = imported.bases, .made = source_of(files)}, .outfit = imported.outfit};
    if (!game_folder.empty()) request.roots.bases.push_back(game_folder);
    Cache cache;
    const Content content = content_for(request, cache);
    Loader loader(content, cache, {.pixels = false});
    return check(loader, make_catalogue(content), imported.outfit);
}

}  // namespace md3
