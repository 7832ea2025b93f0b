#include "app/model_file.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/saving.h"

namespace app {

md3::Model read_model_file(const md3::fs::path& path) {
    try {
        return md3::read_model(md3::read_file(path));
    } catch (const md3::Error& error) {
        md3::fail("{}: {}", md3::utf8_of(path), error.what());
    }
}

void write_model_file(const md3::fs::path& path, const md3::Model& model) {
    const md3::Bytes bytes = md3::write_model(model);
    if (md3::disk_state(path).kind != md3::DiskKind::file) return md3::write_file(path, bytes);
    md3::save_files(std::array{md3::FileToSave{path, bytes}}, md3::state_folder());
}

}  // namespace app
