#include "tests/support/rigs.h"

namespace md3::test {

Built::Built(const std::string& text, const fs::path& more) : file(read_rig(text, samples() / "rigs")) {
    Cache cache;
    Request request = request_for(file, {samples()});
    if (!more.empty()) request.places.bases.push_back(more);
    cast = load_cast(request, cache);
    kit = load_kit(request.places, file.rig, cache);
    if (const Part* part = host_part(cast->lead, file.rig.kind))
        host = std::make_shared<const Block>(plain_block(*part));
    assembly = assemble(file.rig, kit, host);
}

std::string sample_rig(const std::string& name) {
    return read_file(samples() / "rigs" / (name + ".rig"));
}

}  // namespace md3::test
