#include "md3/import/image_search.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/archive.h"
#include "md3/files/consent.h"
#include "md3/import/image_guessing.h"

namespace md3 {
namespace {

/// A file, and how many of the last steps of a path lead to it.
struct TailMatch {
    fs::path file;
    std::size_t steps = 0;
};

/// Downloads often have "source" and "textures" side by side, and a Maya project has "sourceimages".
bool is_textures_folder(const fs::path& folder) {
    std::error_code ignored;
    return contains_name(std::array<std::string, 3>{"textures", "texture", "sourceimages"},
                         utf8_of(folder.filename())) &&
           !fs::is_symlink(folder, ignored);
}

class ImageSearch {
public:
    ImageSearch(const Recipe& recipe, WatchList& watch)
        : recipe_(recipe), watch_(watch), own_folders_{recipe.source.parent_path()} {
        std::ranges::copy_if(sorted_entries(own_folders_[0].parent_path()), std::back_inserter(own_folders_),
                             is_textures_folder);
    }

    [[nodiscard]] ImagePlace chosen(const std::string& name, const fs::path& file) const {
        const bool is_allowed =
            is_own(file) || lies_within(file, recipe_.file.parent_path()) || has_consent(recipe_.source, file);
        return is_allowed ? ImagePlace{file} : withheld(name, file);
    }

    /// Returns the place, and how many steps of the path it matches.
    std::pair<ImagePlace, std::size_t> named(const std::string& name) {
        const std::string path = replaced(name, "\\", "/");
        std::vector<std::string> steps = split(path, '/');
        std::erase_if(steps, [](const std::string& step) { return step.empty() || step == "." || step == ".."; });
        // Even a look at a network path would tell its server who opened the model.
        const fs::path exact = tidy_path(own_folders_[0] / disk_path(path));
        const bool is_there = !path.starts_with("//") && watch_.observe(exact).kind == DiskKind::file;
        if (is_there && is_own(exact)) return {{exact}, steps.size()};
        if (is_there && has_consent(recipe_.source, exact))
            return {
                {exact, {}, fmt::format("it takes {} from outside its own folders, as you allowed", utf8_of(exact))},
                steps.size()};
        if (const TailMatch guess = longest_tail(steps); !guess.file.empty())
            return {{guess.file,
                     {},
                     fmt::format("the image '{}' is not at that path, so it takes {}", name, utf8_of(guess.file))},
                    guess.steps};
        return {is_there ? withheld(name, exact) : missing(name), 0};
    }

    [[nodiscard]] ImagePlace missing(const std::string& name) const {
        return {.remark = fmt::format("it goes without the image '{}': it is not beside {}. Put it there, or pick it "
                                      "in the window or with --image",
                                      name, utf8_of(recipe_.source.filename()))};
    }

    /// The image files in the source's own folders, and in any folder of textures within those.
    std::vector<fs::path> nearby_images() {
        std::vector<fs::path> folders = own_folders_;
        std::ranges::copy_if(entries_of(own_folders_[0]), std::back_inserter(folders), is_textures_folder);
        std::vector<fs::path> files;
        for (const fs::path& folder : folders)
            std::ranges::copy_if(entries_of(folder), std::back_inserter(files), [&](const fs::path& file) {
                return contains_name(source_image_extensions(), extension_of(utf8_of(file))) && is_own(file);
            });
        return files;
    }

private:
    /// Returns the place of an image that needs consent. Links are followed, so that the user is shown where the file
    /// really lies.
    static ImagePlace withheld(const std::string& name, const fs::path& link) {
        std::error_code ignored;
        const fs::path file = real_path(link, ignored);
        return {
            {},
            file,
            fmt::format(
                "it goes without the image '{}': {} lies outside the model's own folders. If it belongs to the model, "
                "allow it in the window or with 'import --allow-outside'",
                name, utf8_of(file))};
    }

    [[nodiscard]] bool is_own(const fs::path& file) const {
        return std::ranges::any_of(own_folders_, [&](const fs::path& folder) { return lies_within(file, folder); });
    }

    const std::vector<fs::path>& entries_of(const fs::path& folder) {
        const auto [listing, is_new] = listings_.try_emplace(folder);
        if (is_new && watch_.observe(folder).kind == DiskKind::folder) listing->second = sorted_entries(folder);
        return listing->second;
    }

    fs::path follow(fs::path place, std::span<const std::string> steps) {
        for (const std::string& step : steps) {
            const std::vector<fs::path>& entries = entries_of(place);
            const auto next = std::ranges::find_if(
                entries, [&](const fs::path& entry) { return same_ignoring_case(utf8_of(entry.filename()), step); });
            if (next == entries.end()) return {};
            place = *next;
        }
        return disk_state(place).kind == DiskKind::file && is_own(place) ? place : fs::path();
    }

    TailMatch longest_tail(std::span<const std::string> steps) {
        std::vector<fs::path> starts = own_folders_;
        for (const fs::path& folder : own_folders_)
            std::ranges::copy_if(entries_of(folder), std::back_inserter(starts),
                                 [](const fs::path& entry) { return disk_state(entry).kind == DiskKind::folder; });
        for (std::size_t count = std::min<std::size_t>(steps.size(), limit::nesting); count > 0; --count) {
            for (const fs::path& start : starts) {
                if (fs::path file = follow(start, steps.last(count)); !file.empty()) return {std::move(file), count};
            }
        }
        return {};
    }

    const Recipe& recipe_;
    WatchList& watch_;
    std::vector<fs::path> own_folders_;
    std::map<fs::path, std::vector<fs::path>> listings_;
};

}  // namespace

std::vector<ImagePlace> find_image_places(const Character& source, const Recipe& recipe, WatchList& watch) {
    ImageSearch search(recipe, watch);
    std::vector<ImagePlace> places(source.images.size() + source.materials.size());
    std::vector<std::size_t> steps(places.size());
    std::map<fs::path, std::size_t> best_steps;
    for (std::size_t i = 0; i < source.images.size(); ++i) {
        const MeshImage& image = source.images[i];
        if (const auto chosen = recipe.images.find(image.name); chosen != recipe.images.end()) {
            places[i] = search.chosen(image.name, chosen->second);
        } else if (!image.is_embedded) {
            std::tie(places[i], steps[i]) = search.named(image.name);
            best_steps[places[i].file] = std::max(best_steps[places[i].file], steps[i]);
        }
    }
    // A file that matches more of another image's path is that image, and no stand-in for this one.
    for (std::size_t i = 0; i < places.size(); ++i) {
        const bool is_guess = steps[i] > 0 && !places[i].remark.empty();
        if (is_guess && steps[i] < best_steps[places[i].file]) places[i] = search.missing(source.images[i].name);
    }
    for (std::size_t i = 0; i < source.materials.size(); ++i) {
        const std::string& name = source.materials[i].name;
        if (recipe.images.contains(name) && std::ranges::count(source.images, name, &MeshImage::name) == 0)
            places[source.images.size() + i] = search.chosen(name, recipe.images.at(name));
    }
    // What lies beside an archive has nothing to do with the model in it.
    if (!is_archive_name(utf8_of(recipe.source)) && !images_to_guess(source, places).empty())
        guess_images(source, utf8_of(recipe.source.stem()), search.nearby_images(), places);
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i].name =
            i < source.images.size() ? source.images[i].name : source.materials[i - source.images.size()].name;
    return places;
}

std::vector<std::string> source_image_extensions() {
    return {"png", "jpg", "jpeg", "webp", "tga", "bmp", "psd", "gif", "pcx"};
}

}  // namespace md3
