// md3lab-reader FILE: reads one model or Ogg sound for md3lab, which thus outlives a library that crashes or hangs on
// it.
#include "app/reader/assimp_reader.h"
#include "app/reader/draco_reader.h"
#include "app/reader/vorbis_reader.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/process.h"
#include "md3/files/system.h"
#include "md3/format/quake_models.h"
#include "md3/import/frames_source.h"
#include "md3/import/gltf_reader.h"
#include "md3/import/iqm_source.h"
#include "md3/import/md5_source.h"
#include "md3/import/source_bytes.h"
#include "md3/import/source_file.h"
#include "md3/import/tidying.h"

#include <cstdio>
#include <cstdlib>

namespace app {
namespace {

md3::SourceModel read_frames(const md3::fs::path& path, std::vector<std::string>& files) {
    constexpr float quake_fps = 10, quake3_fps = 15;
    const std::string extension = md3::extension_of(md3::utf8_of(path));
    const md3::Bytes bytes = md3::read_file(path);
    if (extension == "mdr") return md3::source_of_frames(md3::read_mdr(bytes), quake3_fps);
    if (extension == "md2") {
        md3::Model model = md3::read_md2(bytes);
        // A player's model names no skin.
        if (md3::Name& skin = model.surfaces[0].shaders[0].name; skin.text().empty())
            skin = md3::Name(md3::utf8_of(path.stem()) + ".pcx");
        return md3::source_of_frames(std::move(model), quake_fps);
    }
    md3::SourceModel source = md3::source_of_frames(md3::read_mdl(bytes), quake_fps);
    // An MDL's picture needs Quake's palette, which assimp has.
    md3::SourceModel pictured = read_with_assimp(path, {}, files);
    source.images = std::move(pictured.images);
    // It gives a picture of one colour as that colour.
    if (source.images.empty() && !pictured.materials.empty())
        source.materials.at(0).colour = pictured.materials[0].colour;
    if (!source.images.empty()) source.materials.at(0).image = 0;
    return source;
}

/// A mesh takes the clips in its folder that are for its skeleton.
md3::SourceModel read_md5(const md3::fs::path& path, std::vector<std::string>& files) {
    const auto is_animation = [](const md3::fs::path& file) {
        return md3::extension_of(md3::utf8_of(file)) == "md5anim";
    };
    const auto read_animation = [](const md3::fs::path& file) {
        return md3::read_md5_animation(md3::read_file(file), md3::utf8_of(file.stem()));
    };
    if (is_animation(path)) return read_animation(path);
    md3::SourceModel source = md3::read_md5_mesh(md3::read_file(path));
    for (const md3::fs::path& file : md3::sorted_entries(path.parent_path())) {
        if (!is_animation(file)) continue;
        files.push_back(md3::utf8_of(file));
        const std::string name = md3::utf8_of(file.filename());
        try {
            if (!md3::add_md5_clip(source, read_animation(file))) md3::fail("it is for another skeleton");
        } catch (const md3::Error& error) {
            source.warnings.push_back(md3::clip_left_out(name, error.what()));
        }
    }
    return source;
}

md3::SourceModel read_source(const md3::fs::path& path, std::vector<std::string>& files) {
    const md3::SourceFormat* format = md3::source_format_of(path);
    if (format == nullptr) md3::fail("it is no format that md3lab imports");
    md3::SourceModel source;
    switch (format->reader) {
    case md3::SourceReader::gltf:
        source = md3::read_gltf(md3::read_file(path), path.parent_path(), files, read_draco);
        break;
    case md3::SourceReader::assimp: source = read_with_assimp(path, format->space, files); break;
    case md3::SourceReader::iqm: source = md3::source_of_iqm(md3::read_iqm(md3::read_file(path))); break;
    case md3::SourceReader::md5: source = read_md5(path, files); break;
    case md3::SourceReader::frames: source = read_frames(path, files); break;
    }
    md3::tidy_source(source);
    return source;
}

md3::Bytes model_answer(const md3::fs::path& path) {
    md3::ReaderAnswer answer;
    try {
        answer.model = read_source(path, answer.files);
    } catch (...) {
        answer.error = md3::caught_message();
    }
    return md3::write_reader_answer(answer);
}

/// A WAV file, or else why there is none.
md3::Bytes sound_answer(const md3::fs::path& path) {
    try {
        return read_vorbis(md3::read_file(path));
    } catch (...) {
        return md3::caught_message();
    }
}

}  // namespace
}  // namespace app

int main(int count, char** arguments) {
    const std::vector<std::string> words = md3::start_program({arguments, static_cast<std::size_t>(count)});
    if (words.size() != 1) return EXIT_FAILURE;
    md3::limit_own_growth(md3::limit::reader_bytes);
    const md3::fs::path path = md3::disk_path(words[0]);
    const md3::Bytes bytes = path.extension() == ".ogg" ? app::sound_answer(path) : app::model_answer(path);
    const bool is_sent = std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
    // Nothing is gained by freeing it all.
    std::_Exit(is_sent ? EXIT_SUCCESS : EXIT_FAILURE);
}
