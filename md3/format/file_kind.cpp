#include "md3/format/file_kind.h"

#include <algorithm>
#include <array>

#include "md3/core/game_path.h"
#include "md3/core/text.h"

namespace md3 {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view unpack_advice = "Unpack it with another program, and open the pk3 or folder that was in it";
constexpr std::string_view import_advice = "Make game files of it with 'md3lab import', and name those";

constexpr FileKind package(std::string_view title, std::string_view extensions, std::string_view signature,
                           std::size_t at = 0) {
    return {title, extensions, signature, at, true, unpack_advice};
}

constexpr std::array file_kinds{
    FileKind{"a zip archive", "pk3 zip", "PK\3\4", 0, true, "Give it a name that ends in .pk3 or .zip"},
    package("a RAR archive", "rar", "Rar!\x1A\7"),
    package("a 7-Zip archive", "7z", "7z\xBC\xAF\x27\x1C"),
    package("a gzip archive", "gz tgz", "\x1F\x8B\x08"),
    package("a bzip2 archive", "bz2", "BZh9"),
    package("an xz archive", "xz", "\xFD\x37zXZ"),
    package("a tar archive", "tar", "ustar", 257),
    FileKind{
        "a PAK archive", "pak", "PACK", 0, true,
        "Unpack it with another program; or import one of its models, with a path such as pak0.pak/progs/player.mdl"},
    package("a Windows program or installer", "exe", "MZ\x90\0"sv),
    FileKind{"an unfinished download", "part crdownload", {}, 0, true, "Wait for it to end, or download it again"},
    FileKind{"a web page",
             "html htm",
             {},
             0,
             false,
             "The download gave the site's page in place of the file: follow the link on that page"},
    FileKind{"an MD3 model", "md3", "IDP3", 0, false, "Give it a name that ends in .md3"},
    FileKind{"an MD2 model", "md2", "IDP2", 0, false, import_advice},
    FileKind{"a Quake model", "mdl", "IDPO", 0, false, import_advice},
    FileKind{"an IQM model", "iqm", "INTERQUAKEMODEL\0"sv, 0, false, "Give it a name that ends in .iqm"},
    FileKind{"an MDR model", "mdr", "RDM5", 0, false, "Give it a name that ends in .mdr"},
    FileKind{"a Git LFS pointer", "git-lfs", "version https://git-lfs", 0, false,
             "Fetch the file itself with 'git lfs pull', or from the project's releases"},
    FileKind{"a glTF model", "glb gltf vrm", "glTF", 0, false, import_advice},
    FileKind{"a Blender file", "blend", "BLENDER", 0, false,
             "In Blender, export it as glTF (File > Export > glTF 2.0), and open that"},
    FileKind{"an FBX model", "fbx", "Kaydara FBX", 0, false, import_advice},
    FileKind{"an OBJ model", "obj", {}, 0, false, import_advice},
    FileKind{"an OBJ's materials", "mtl"},
    FileKind{"a recipe", "recipe", "md3lab recipe ", 0, false, import_advice},
    FileKind{"a manifest", "manifest"},
    FileKind{"a rig", "rig", "md3lab rig ", 0, false, "Bake it, and name the folder that it was baked into"},
    FileKind{"a PNG image", "png", "\x89PNG"},
    FileKind{"a JPEG image", "jpg jpeg", "\xFF\xD8\xFF"},
    FileKind{"a GIF image", "gif", "GIF8"},
    FileKind{"a WebP image", "webp", "WEBP", 8},
    FileKind{"a TGA image", "tga"},
    FileKind{"a BMP image", "bmp"},
    FileKind{"a PCX image", "pcx"},
    FileKind{"a Photoshop image", "psd", "8BPS"},
    FileKind{"a GIMP image", "xcf", "gimp xcf"},
    FileKind{"a WAV sound", "wav", "WAVE", 8},
    FileKind{"an Ogg sound", "ogg opus", "OggS"},
    FileKind{"a skin", "skin"},
    FileKind{"a config", "cfg"},
    FileKind{"a material script", "shader"},
    FileKind{"a CSV table", "csv"},
};

}  // namespace

const FileKind* kind_by_content(std::string_view start) {
    for (const FileKind& kind : file_kinds) {
        if (!kind.signature.empty() &&
            start.substr(std::min(kind.signature_at, start.size())).starts_with(kind.signature))
            return &kind;
    }
    const std::string_view text = trimmed(start.substr(start.starts_with("\uFEFF") ? 3 : 0, signature_bytes));
    const bool is_page = text.starts_with('<') &&
                         (contains_ignoring_case(text, "<html") || contains_ignoring_case(text, "<!doctype html"));
    return is_page ? kind_by_name(".html") : nullptr;
}

const FileKind* kind_by_name(std::string_view name) {
    const std::string extension = extension_of(name);
    const auto* found = std::ranges::find_if(
        file_kinds, [&](const FileKind& kind) { return contains_name(split(kind.extensions, ' '), extension); });
    return found == file_kinds.end() ? nullptr : found;
}

}  // namespace md3
