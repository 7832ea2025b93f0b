#include "md3/import/source_file.h"

#include "md3/blocks/rig.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/process.h"
#include "md3/format/file_kind.h"
#include "md3/import/downloads.h"
#include "md3/import/image_search.h"
#include "md3/import/player_source.h"
#include "md3/import/rig_source.h"
#include "md3/import/source_bytes.h"

namespace md3 {
namespace {

void require_source_file(const fs::path& path, const DiskState& state) {
    if (state.kind != DiskKind::file) fail("there is no such file");
    require_file_size(state.stamp.size);
    if (state.stamp.size == 0) fail("the file is empty");
    const FileKind* held = kind_by_content(read_start(path, signature_bytes));
    const FileKind* named = kind_by_name(utf8_of(path));
    const bool is_source = source_format_of(path) != nullptr;
    if (is_source && (held == nullptr || held == named)) return;
    const FileKind* kind = held != nullptr && (is_source || named == nullptr) ? held : named;
    const bool has_advice = kind != nullptr && (kind == kind_by_name(".blend") || kind == kind_by_name(".html") ||
                                                kind == kind_by_name(".git-lfs"));
    if (has_advice) fail("it is {}. {}", kind->title, kind->advice);
    if (is_source) fail("it is {}, whatever its name says", kind->title);
    fail("md3lab imports {}, by their names' endings. Export it as one of those", source_format_titles());
}

SourceModel read_model_file(const fs::path& path, WatchList& watch, Progress& progress) {
    const DiskState state = watch.observe(path);
    require_source_file(path, state);
    const std::chrono::seconds patience(15 + state.stamp.size / limit::mebibyte);
    const ProgramRun run = run_program(own_program("md3lab-reader"), tidy_path(path), patience, progress.cancelled);
    if (run.end == ProgramRun::End::cancelled) fail("it was cancelled");
    if (run.end == ProgramRun::End::too_slow)
        fail("reading it did not end within the limit of {} seconds. It may be damaged: export it again",
             patience.count());
    if (run.end == ProgramRun::End::failed)
        fail("the reader crashed on it. It may be damaged: export it again, best as glTF");
    ReaderAnswer answer = read_reader_answer(run.output);
    for (const std::string& file : answer.files) watch.observe(disk_path(file));
    if (!answer.error.empty()) fail("{}", answer.error);
    return std::move(answer.model);
}

/// Puts the images that are found for the model into it, since their files will soon be gone.
void embed_images(SourceModel& source, const fs::path& model, WatchList& watch) {
    const std::size_t named = source.images.size();
    const Recipe recipe{.source = model};
    const std::vector<ImagePlace> places = find_image_places(source, recipe, watch);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].file.empty()) continue;
        if (!places[i].remark.empty()) source.warnings.push_back(places[i].remark);
        if (i >= named) {
            source.materials[i - named].image = source.images.size();
            source.materials[i - named].colour = vec4(vec3(1), source.materials[i - named].colour.a);
        }
        MeshImage& image = i < named ? source.images[i] : source.images.emplace_back();
        image = {places[i].name, true, read_file(places[i].file)};
    }
}

/// Returns the archive that a path leads into, such as "pak0.pak" for "pak0.pak/progs/player.mdl"; or nothing.
fs::path archive_round(const fs::path& path) {
    fs::path place = tidy_path(path).parent_path();
    while (disk_state(place).kind == DiskKind::nothing && place.has_relative_path()) place = place.parent_path();
    const bool is_archive = is_archive_name(utf8_of(place)) || extension_of(utf8_of(place)) == "pak";
    return is_archive && disk_state(place).kind == DiskKind::file ? place : fs::path();
}

/// `entry` is the model's path in the archive, or empty for the likeliest.
SourceModel read_zipped_model(const fs::path& zip, const fs::path& entry, Progress& progress) {
    const UnpackedDownload download(zip, utf8_of(entry.parent_path()));
    const auto in_zip = [&](std::string_view text) {
        return replaced(text, utf8_of(tidy_path(download.folder())) + '/', "");
    };
    const fs::path model = tidy_path(download.folder()) / (entry.empty() ? model_in_folder(download.folder()) : entry);
    if (!entry.empty() && disk_state(model).kind != DiskKind::file)
        fail("{} holds no such file", utf8_of(zip.filename()));
    if (disk_state(model).kind != DiskKind::file) fail("it holds no model as {}", source_format_titles());
    try {
        WatchList unwatched;
        SourceModel source = read_model_file(model, unwatched, progress);
        embed_images(source, model, unwatched);
        for (std::string& warning : source.warnings) warning = in_zip(warning);
        return source;
    } catch (const Error& error) {
        fail("{}: {}", in_zip(utf8_of(model)), in_zip(error.what()));
    }
}

}  // namespace

const SourceFormat* source_format_of(const fs::path& path) {
    const std::string extension = extension_of(utf8_of(path));
    const auto* found = std::ranges::find_if(source_formats, [&](const SourceFormat& format) {
        return contains_name(split(format.extensions, ' '), extension);
    });
    return found == source_formats.end() ? nullptr : found;
}

std::vector<std::string> source_extensions() {
    std::vector<std::string> all;
    for (const SourceFormat& format : source_formats)
        std::ranges::move(split(format.extensions, ' '), std::back_inserter(all));
    return all;
}

std::string source_format_titles() {
    std::vector<std::string> titles;
    for (const SourceFormat& format : std::span(source_formats).first(source_formats.size() - 1))
        titles.emplace_back(format.title);
    return fmt::format("{} or {}", join(titles, ", "), source_formats.back().title);
}

std::vector<SourceModel> load_sources(std::span<const fs::path> paths, WatchList& watch, Progress& progress,
                                      std::span<const fs::path> bases) {
    std::vector<SourceModel> sources;
    for (const fs::path& path : paths) sources.push_back(load_source(path, watch, progress, bases));
    return sources;
}

SourceModel load_source(const fs::path& path, WatchList& watch, Progress& progress, std::span<const fs::path> bases) {
    return naming(utf8_of(path), [&] {
        if (is_player_source(path)) return load_player_source(path, bases, watch, progress);
        if (is_rig_path(path)) return load_rig_source(path, {bases.begin(), bases.end()}, watch);
        if (const fs::path archive = archive_round(path); !archive.empty()) {
            watch.observe(archive);
            return read_zipped_model(archive, tidy_path(path).lexically_relative(archive), progress);
        }
        if (extension_of(utf8_of(path)) != "zip" || watch.observe(path).kind != DiskKind::file)
            return read_model_file(path, watch, progress);
        return read_zipped_model(path, {}, progress);
    });
}

}  // namespace md3
