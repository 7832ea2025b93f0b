#include "md3/import/ogg_sound.h"

#include <random>

#include "md3/core/error.h"
#include "md3/files/process.h"

namespace md3 {
namespace {

struct TemporaryFile {
    fs::path path = fs::temp_directory_path() /
                    fmt::format("md3lab-{:08x}{:08x}.ogg", std::random_device()(), std::random_device()());

    TemporaryFile() = default;
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
};

}  // namespace

bool is_ogg(std::string_view bytes) {
    return bytes.starts_with("OggS");
}

Bytes wave_of_ogg(std::string_view bytes) {
    constexpr std::size_t first_page = 64;
    if (bytes.substr(0, first_page).find("OpusHead") != std::string_view::npos)
        fail("it is Opus, and md3lab reads only WAV and Ogg Vorbis");
    const TemporaryFile file;
    if (const std::error_code error = write_new_file(file.path, bytes))
        fail("{}: {}", utf8_of(file.path), error.message());
    const std::atomic<bool> never = false;
    ProgramRun run = run_program(own_program("md3lab-reader"), file.path, std::chrono::seconds(10), never);
    if (run.end != ProgramRun::End::done) fail("it is a damaged Ogg file");
    if (!run.output.starts_with("RIFF")) fail("{}", run.output);
    return std::move(run.output);
}

}  // namespace md3
