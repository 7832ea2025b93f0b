#include "md3/import/gltf_reader.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/consent.h"
#include "md3/format/binary.h"
#include "md3/format/image.h"
#include "md3/format/json.h"
#include "md3/import/gltf_compression.h"
#include "md3/import/gltf_scene.h"

namespace md3 {
namespace {

std::string_view json_in(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return bytes;
    const auto [magic, version, length, json_length] =
        BinaryReader(bytes).record<std::array<std::uint32_t, 4>>(0, "the header");
    if (version != 2) fail("it is glTF {}, and md3lab reads glTF 2", version);
    if (length > bytes.size() || std::size_t{json_length} + 20 > bytes.size())
        fail("it is cut short after {} of its {} bytes", bytes.size(), length);
    return bytes.substr(20, json_length);
}

/// Parses only the top-level members that say whether the file can be read. That comes first because tinygltf has no
/// limit on nesting, and does not name an extension that it lacks.
Json outline_of(std::string_view text) {
    const auto keeps = [](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > limit::nesting) fail("the limit for nesting is {} deep", limit::nesting);
        return depth != 1 || event != Json::parse_event_t::key || parsed == "extensionsRequired" ||
               parsed == "extensionsUsed" || parsed == "buffers";
    };
    try {
        return Json::parse(text, keeps);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        fail("it is no sound glTF: {}", cause.substr(cause.find("] ") + 2, 200));
    }
}

Json list_in(const Json& object, const char* name) {
    return object.contains(name) && object[name].is_array() ? object[name] : Json::array();
}

void require_known_extensions(const Json& outline) {
    constexpr std::array harmless{"KHR_mesh_quantization",
                                  "KHR_draco_mesh_compression",
                                  "EXT_meshopt_compression",
                                  "KHR_texture_",
                                  "EXT_texture_",
                                  "KHR_materials_",
                                  "KHR_lights_",
                                  "KHR_xmp",
                                  "VRM"};
    for (const Json& entry : list_in(outline, "extensionsRequired")) {
        const std::string name = entry.is_string() ? entry.get<std::string>() : "";
        if (std::ranges::any_of(harmless, [&](const char* start) { return name.starts_with(start); })) continue;
        fail("it needs the extension {}, which md3lab cannot read. Export it without {}", name,
             name.ends_with("_compression") ? "compression" : "that");
    }
}

void require_local_buffers(const Json& outline) {
    for (const Json& buffer : list_in(outline, "buffers")) {
        const std::string uri =
            buffer.contains("uri") && buffer["uri"].is_string() ? buffer["uri"].get<std::string>() : "";
        if (!uri.starts_with("data:") &&
            (uri.find("://") != std::string::npos || replaced(uri, "\\", "/").starts_with("//")))
            fail("its buffer '{}' is remote, and md3lab fetches nothing. Download that, or export a .glb", uri);
    }
}

/// Returns the file with `add_placeholders` applied to its JSON.
Bytes with_placeholders(std::string_view bytes) {
    const std::string_view old_text = json_in(bytes);
    Bytes text;
    try {
        Json document = Json::parse(old_text);
        add_placeholders(document);
        text = document.dump();
    } catch (const Json::exception& error) {
        fail("it is no sound glTF: {}", error.what());
    }
    if (!bytes.starts_with("glTF")) return text;
    constexpr std::size_t header_bytes = 20;
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string_view rest = bytes.substr(header_bytes + old_text.size());
    Bytes file(bytes.substr(0, 8));
    append_records<std::uint32_t>(file, std::array{static_cast<std::uint32_t>(header_bytes + text.size() + rest.size()),
                                                   static_cast<std::uint32_t>(text.size())});
    return file.append("JSON").append(text).append(rest);
}

struct GltfFolder {
    std::string path;
    std::vector<std::string>& files;
};

/// Returns callbacks that confine tinygltf to the model's folder. By itself it would also look in the working folder,
/// and read devices.
template <typename Callbacks = tinygltf::FsCallbacks>
Callbacks callbacks_for(GltfFolder& folder) {
    Callbacks callbacks{};
    callbacks.user_data = &folder;
    callbacks.ExpandFilePath = [](const std::string& path, void*) { return path; };
    callbacks.FileExists = [](const std::string& path, void* data) {
        GltfFolder& own = *static_cast<GltfFolder*>(data);
        if (!path.starts_with(own.path) || is_image_name(path)) return false;
        own.files.push_back(path);
        // A buffer can hold an image, so it could carry any picture on the disk into a pack.
        if (!lies_within(disk_path(path), disk_path(own.path)))
            fail("its buffer {} lies outside its own folder. Put that beside it, or export a .glb",
                 utf8_of(tidy_path(disk_path(path))));
        return disk_state(disk_path(path)).kind == DiskKind::file;
    };
    callbacks.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& path, void*) {
        const Bytes bytes = naming(file_name_of(path), [&] { return read_file(disk_path(path)); });
        out->assign(bytes.begin(), bytes.end());
        return true;
    };
    callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
        return false;
    };
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
        callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& path, void*) {
            *size = disk_state(disk_path(path)).stamp.size;
            return true;
        };
    }
    return callbacks;
}

/// Keeps an image's bytes without decoding them. For an image in a buffer view, tinygltf passes on bounds that it has
/// not checked.
bool keep_image_bytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                      int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*data*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

}  // namespace

SourceModel read_gltf(std::string_view bytes, const fs::path& folder, std::vector<std::string>& files,
                      const DecodeDraco& decode_draco) {
    const Json outline = outline_of(json_in(bytes));
    require_known_extensions(outline);
    require_local_buffers(outline);
    const Bytes prepared = is_compressed(outline) ? with_placeholders(bytes) : Bytes();
    if (!prepared.empty()) bytes = prepared;
    GltfFolder place{utf8_of(tidy_path(folder)), files};
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(callbacks_for(place));
    parser.SetImageLoader(keep_image_bytes, nullptr);
    tinygltf::Model gltf;
    std::string error;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    const bool is_read =
        bytes.starts_with("glTF")
            ? parser.LoadBinaryFromMemory(&gltf, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                          size, place.path)
            : parser.LoadASCIIFromString(&gltf, &error, &warning, bytes.data(), size, place.path);
    if (!is_read && !files.empty() && disk_state(disk_path(files.back())).kind != DiskKind::file)
        fail("its buffer {} is missing. Keep the two together, or export a .glb", files.back());
    if (!is_read) fail("it is no sound glTF: {}", replaced(trimmed(error).substr(0, 300), "\n", " "));
    decode_meshopt_views(gltf);
    decode_draco_primitives(gltf, decode_draco);
    return source_of_gltf(gltf);
}

}  // namespace md3
