#include "md3/edit/material_copy.h"

#include <algorithm>

#include "md3/content/main_image.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/text_patch.h"
#include "md3/format/tokens.h"

namespace md3 {

Image whole_image(const ImageUse& use) {
    if (!use.texture.lookup.found) fail("{}: the file is missing", use.texture.lookup.path());
    const File& file = *use.texture.lookup.found;
    return naming(file.path, [&] { return read_image(file.read(), extension_of(file.path)).image; });
}

std::string version_name(std::string_view folder, std::string_view original, std::string_view version) {
    const std::string path = normal_path(original);
    std::string stem = lower(stem_of(path));
    if (!same_ignoring_case(folder_of(path), folder))
        stem = fmt::format("{}_{}", lower(file_name_of(folder_of(path))), stem);
    std::ranges::replace_if(
        stem, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); }, '_');
    // A painted copy is named after its skin already.
    const std::string skin = fmt::format("_{}", version.substr(0, version.rfind('_')));
    if (stem.ends_with(skin)) stem.resize(stem.size() - skin.size());
    const std::string digest = fmt::format("{:04x}", digest_of(lower(without_extension(original))) & 0xFFFFU);

    const std::size_t rest = folder.size() + version.size() + std::string_view("/_.tga").size();
    if (rest + digest.size() > game_limit::path_bytes)
        fail("'{}' leaves no room for an image's name within the game's {} bytes: choose a shorter name", version,
             game_limit::path_bytes);
    if (rest + stem.size() > game_limit::path_bytes)
        stem = stem.substr(0, game_limit::path_bytes - rest - digest.size()) + digest;
    return fmt::format("{}/{}_{}", folder, stem, version);
}

void write_own_script(Editor& editor, const std::string& material, Bytes definition) {
    // The game wants a script's name to be short, and no two alike.
    editor.write(
        fmt::format("scripts/{}_{:06x}.shader", stem_of(material).substr(0, 32), digest_of(material) & 0xFFFFFFU),
        std::move(definition));
}

std::string with_other_image(Editor& editor, const MaterialRecord& record, const ImageUse& old, const std::string& path,
                             const std::string& name) {
    if (record.definitions.empty()) return path;
    const Definition& definition = record.definitions[0];
    const TextFile body = read_text(definition.entry().span.in(definition.script->file.text));
    Tokens tokens(body.text, Syntax::script);
    std::vector<Replacement> changes{{tokens.next().span, as_token(name)}};
    // The game stops at a stage whose image is missing, so the copy ends before that, and inherits no fault.
    const bool lacks_image = record.error && !record.images.empty() && !record.images.back().texture;
    std::size_t stages_left = record.material->shading.stages.size();
    for (Token word = tokens.next(); !word.empty(); word = tokens.next()) {
        if (lacks_image && word.text == "}" && --stages_left == 0) {
            changes.push_back({{word.span.end, body.text.size()}, std::string(line_end_of(body)) + '}'});
            break;
        }
        if (material_key(normal_path(word.text)) == material_key(normal_path(old.request.name)))
            changes.push_back({word.span, as_token(path)});
    }
    write_own_script(editor, name, patched(body, changes) + std::string(line_end_of(body)));
    return name;
}

}  // namespace md3
