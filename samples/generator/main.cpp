#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>

#include "md3/core/error.h"
#include "samples/generator/game_folder.h"

namespace samples {
namespace {

void write_samples(const std::filesystem::path& root) {
    GameFolder game;
    add_rivet(game);
    add_rivet_voice(game);
    add_rigged_character(game);
    add_wren(game);
    add_spinner(game);
    add_pennant(game);
    add_blocks(game);
    add_courtyard(game);
    for (const auto& [name, bytes] : game) {
        const std::filesystem::path path = root / name;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream file(path, std::ios::binary);
        file << bytes;
        file.close();
        if (!file) md3::fail("cannot write {}", path.string());
    }
}

}  // namespace
}  // namespace samples

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("usage: make-samples OUTPUT_DIR\n", stderr);
        return 2;
    }
    try {
        samples::write_samples(argv[1]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make-samples: %s\n", error.what());
        return 1;
    }
    return 0;
}
