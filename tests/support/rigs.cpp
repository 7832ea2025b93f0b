#include "tests/support/rigs.h"

namespace md3::test {

Built::Built(const std::string& text, const fs::path& more) : file(read_rig(text, samples() / "rigs")) {
    Cache cache;
    Request request = request_for(file, {samples()});
    if (!more.empty()) request.roots.bases.push_back(more);
    loaded = load_scene(request, cache);
    library = load_block_library(request.roots, file.rig, cache);
    if (const Part* part = host_part(loaded->main_figure, file.rig.kind))
        host = std::make_shared<const Block>(plain_block(*part));
    assembly = assemble(file.rig, library, host);
}

std::string sample_rig(const std::string& name) {
    return read_file(samples() / "rigs" / (name + ".rig"));
}

}  // namespace md3::test
