#include "md3/import/rig_source.h"

#include "md3/blocks/atlas.h"
#include "md3/core/error.h"
#include "md3/files/system.h"
#include "md3/format/model_meshes.h"
#include "md3/mesh/morph_frames.h"

namespace md3 {

SourceModel load_rig_source(const fs::path& path, std::vector<fs::path> bases, WatchList& watch) {
    watch.observe(path);
    const RigFile file = read_rig(read_file(path), tidy_path(path).parent_path());
    if (file.rig.kind != RigKind::creature) fail("only a creature's rig can be imported. Bake this one");
    bases.insert(bases.begin(), samples_folder());
    bases.insert(bases.end(), file.content.rbegin(), file.content.rend());
    Cache cache;
    const BlockLibrary library = load_block_library({.bases = bases}, file.rig, cache);
    for (const fs::path& block : library.files) watch.observe(block);
    const Assembly assembly = assemble(file.rig, library, nullptr);
    if (!assembly.failures.empty()) fail("{}", join(assembly.failures, "; "));

    std::vector<RigFrame> frames;
    std::vector<FrameSequence> sequences;
    for (const BlockClip clip : {BlockClip::rest, BlockClip::walk, BlockClip::attack, BlockClip::defend}) {
        const std::vector<RigFrame> own = rig_frames_of(assembly, clip);
        if (!own.empty())
            sequences.push_back(
                {std::string(clip_names[static_cast<std::size_t>(clip)]), frames.size(), own.size(), baked_fps, true});
        frames.insert(frames.end(), own.begin(), own.end());
    }
    Atlas atlas = make_atlas(build_rig_mesh(file.rig, assembly, frames));
    SourceModel source{{.space = {Direction::z, Direction::x, 1},
                        .skeleton = {{.name = "body", .weights = std::vector<float>(frames.size())}},
                        .meshes = {mesh_of(atlas.surface, 0)},
                        .materials = {{.name = "page", .image = 0}},
                        .images = {{"page.png", true, write_image(atlas.page, "png")}}}};
    source.warnings = std::move(atlas.warnings);
    frames_to_targets(source.meshes[0], frames.size());
    for (const FrameSequence& sequence : sequences) source.clips.push_back(clip_of_targets(sequence, 0, frames.size()));
    return source;
}

}  // namespace md3
