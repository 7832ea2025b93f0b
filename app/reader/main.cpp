// md3lab-reader FILE: reads one model for md3lab, which thus outlives a library that crashes or hangs on it.
#include "app/reader/assimp_reader.h"
#include "md3/core/error.h"
#include "md3/files/process.h"
#include "md3/import/gltf_reader.h"
#include "md3/import/source_bytes.h"
#include "md3/import/source_file.h"
#include "md3/import/tidying.h"

#include <cstdio>
#include <cstdlib>

namespace app {
namespace {

md3::SourceModel read_source(const md3::fs::path& path, std::vector<std::string>& files) {
    const md3::SourceFormat* format = md3::source_format_of(path);
    if (format == nullptr) md3::fail("it is no format that md3lab imports");
    md3::SourceModel source = format->reader == md3::SourceReader::gltf
                                  ? md3::read_gltf(md3::read_file(path), path.parent_path(), files)
                                  : read_with_assimp(path, format->space, files);
    md3::require_sound(source);
    md3::tidy_source(source);
    return source;
}

}  // namespace
}  // namespace app

int main(int count, char** arguments) {
    if (count != 2) return EXIT_FAILURE;
    md3::limit_own_growth(md3::limit::reader_bytes);
    md3::ReaderAnswer answer;
    try {
        answer.model = app::read_source(md3::disk_path(arguments[1]), answer.files);
    } catch (...) {
        answer.error = md3::caught_message();
    }
    const md3::Bytes bytes = md3::write_reader_answer(answer);
    const bool is_sent = std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
    // Nothing is gained by freeing it all.
    std::_Exit(is_sent ? EXIT_SUCCESS : EXIT_FAILURE);
}
