#include "md3/edit/remedies.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/hands.h"
#include "md3/edit/mesh_repair.h"
#include "md3/edit/meshes.h"
#include "md3/edit/reshape.h"
#include "md3/edit/tags.h"
#include "md3/edit/text_patch.h"
#include "md3/format/script_slips.h"
#include "md3/view/icon.h"
#include "md3/view/posed_scene.h"

namespace md3 {
namespace {

Figure culprit_of(const Finding& finding, const RemedyContext& context, bool with_pixels) {
    Loader loader(context.content, context.cache, {.pixels = with_pixels});
    const Game& game = *finding.game;
    return load_figure(loader, context.catalogue,
                       {.model = finding.culprit.model,
                        .head = finding.culprit.head,
                        .game = game.file.empty() ? game.id : game.file});
}

void convert_image(Editor& editor, const std::string& from, const std::string& to) {
    DecodedImage decoded = naming(from, [&] { return read_image(editor.read(from), extension_of(from)); });
    if (decoded.quirks.upside_down) flip_rows(decoded.image);
    editor.write(to, write_image(decoded.image, extension_of(to)));
}

Figure whole_weapon(const std::string& path, const RemedyContext& context) {
    Loader loader(context.content, context.cache, {.pixels = false});
    return load_figure(loader, context.catalogue, {.model = by_game_path(path), .whole_weapon = true});
}

void draw_icon(Editor& editor, const Finding& finding, const RemedyContext& context) {
    editor.write(finding.file, write_image(context.draw_icon(head_icon_scene(culprit_of(finding, context, true))),
                                           extension_of(finding.file)));
}

void make_plain_text(Editor& editor, const std::string& path) {
    const std::string text = read_text(editor.read(path)).text;
    editor.write(path, text.substr(text.starts_with("\uFEFF") ? 3 : 0));
}

void patch(Editor& editor, const std::string& path,
           const std::function<std::vector<Replacement>(const TextFile&)>& changes) {
    const TextFile file = read_text(editor.read(path));
    editor.write(path, patched(file, changes(file)));
}

/// Replaces each word for which `better` has something.
void respell(Editor& editor, const std::string& path, Syntax syntax,
             const std::function<std::string(const std::string&)>& better) {
    patch(editor, path, [&](const TextFile& file) {
        std::vector<Replacement> replacements;
        Tokens tokens(file.text, syntax);
        for (Token word = tokens.next(); word.span.begin != word.span.end; word = tokens.next()) {
            if (std::string text = better(word.text); !text.empty())
                replacements.push_back({word.span, std::move(text)});
            tokens.skip_comma();
        }
        return replacements;
    });
}

/// Replaces a word in a skin, a script or a model. A variable such as "$(dir)" is also replaced inside words.
void replace_word(Editor& editor, const std::string& path, const std::string& from, const std::string& to) {
    if (extension_of(path) == "md3") {
        return edit_all_levels(editor, path, [&](Model& model) {
            for (Surface& surface : model.surfaces) {
                if (!surface.shaders.empty() && surface.shaders[0].name.text() == from)
                    surface.shaders[0].name = Name(to);
            }
        });
    }
    respell(editor, path, extension_of(path) == "skin" ? Syntax::skin : Syntax::script, [&](const std::string& word) {
        const bool holds_it = from.starts_with("$(") ? word.find(from) != std::string::npos : word == from;
        return holds_it ? as_token(replaced(word, from, to)) : "";
    });
}

std::vector<Replacement> on_line(const TextFile& file, int line, const std::string& from, const std::string& to) {
    std::size_t start = 0;
    for (int i = 1; i < line; ++i) start = file.text.find('\n', start) + 1;
    const std::size_t at = file.text.find(from, start);
    if (at == std::string::npos) fail("line {} no longer holds '{}'", line, from);
    return {{{at, at + from.size()}, to}};
}

std::string with_space_before_comment(const std::string& word) {
    const auto comment = std::min(word.find("//"), word.find("/*"));
    return comment == std::string::npos ? "" : fmt::format("{} {}", word.substr(0, comment), word.substr(comment));
}

std::vector<Replacement> mended_slips(const TextFile& file) {
    std::vector<Replacement> replacements;
    for (const ScriptSlip& slip : find_script_slips(file.text)) replacements.push_back({slip.word.span, slip.mended});
    return replacements;
}

void shorten_loop(Editor& editor, const Finding& finding) {
    const AnimationConfig config = read_animation_config(editor.read(finding.file), finding.game->keywords);
    const AnimationRow& row = config.rows.at(finding.remedy.indices.at(0));
    editor.write(finding.file, patched(config.file, {{row.numbers[2].span, std::to_string(std::abs(row.count))}}));
}

void edit_surfaces(Editor& editor, const Finding& finding, const std::function<void(Surface&)>& change) {
    edit_model(editor, finding.file, [&](Model& model) {
        for (const std::size_t i : finding.remedy.indices) change(model.surfaces.at(i));
    });
}

/// In all surfaces, since one that is torn too little to be noticed shares the cause. If a tag is what jumps, the tags
/// are blended too.
void blend_frames(Model& model, const Finding& finding) {
    for (std::size_t i = 0; i < finding.frames.size(); ++i) {
        for (Surface& surface : model.surfaces) blend_frame(surface, finding.frames[i], finding.remedy.blends.at(i));
        for (const std::string& tag : finding.code == "tag-jumps" ? tag_names(model) : std::vector<std::string>())
            blend_tag(model, tag, finding.frames[i], finding.remedy.blends.at(i));
    }
    fit_bounds(model);
}

void mend_tag(Model& model, const Finding& finding) {
    const Remedy& remedy = finding.remedy;
    const std::string& tag = finding.subject;
    switch (remedy.kind) {
    case Remedy::Kind::rename_tag: return rename_tag(model, remedy.from, tag);
    case Remedy::Kind::remove_tag: return remove_tag(model, tag);
    case Remedy::Kind::normalise_tag: return normalise_tag(model, tag);
    case Remedy::Kind::invert_tag: return invert_tag(model, tag);
    case Remedy::Kind::unmirror_tag: return unmirror_tag(model, tag);
    case Remedy::Kind::tie_tag: return tie_tag_to_mesh(model, tag, static_cast<int>(remedy.indices.at(0)));
    default:
        for (std::size_t i = 0; i < finding.frames.size(); ++i)
            blend_tag(model, tag, finding.frames[i], remedy.blends.at(i));
    }
}

}  // namespace

void apply_remedy(Editor& editor, const Finding& finding, const RemedyContext& context) {
    using enum Remedy::Kind;
    const Remedy& remedy = finding.remedy;
    const std::string& path = finding.file;
    const SearchPath& search = context.content.search;
    switch (remedy.kind) {
    case fit_bounds: return edit_model(editor, path, md3::fit_bounds);
    case split_surfaces:
        return edit_model(editor, path,
                          [&](Model& model) { split_large_surfaces(model, finding.game->surface_limits); });
    case reverse_winding: return edit_surfaces(editor, finding, md3::reverse_winding);
    case mend_normals: return edit_surfaces(editor, finding, md3::mend_normals);
    case blend_frames:
        return (finding.code == "tag-jumps" ? edit_all_levels : edit_model)(
            editor, path, [&](Model& model) { md3::blend_frames(model, finding); });
    case move_to_origin: return md3::move_to_origin(editor, path, remedy.from, static_cast<int>(remedy.indices.at(0)));
    case new_detail_levels: return generate_detail_levels(editor, remedy.from);
    case rename_tag:
    case remove_tag:
    case normalise_tag:
    case invert_tag:
    case unmirror_tag:
    case blend_tag:
    case tie_tag: return edit_tags(editor, path, [&](Model& model) { mend_tag(model, finding); });
    case reshape_player: return reshape_figure(editor, search, culprit_of(finding, context, false), remedy.reshape);
    case turn_player: return md3::turn_player(editor, search, culprit_of(finding, context, false), remedy.reshape.turn);
    case rewrite_image: return md3::convert_image(editor, path, path);
    case convert_image: return md3::convert_image(editor, remedy.from, path);
    case draw_icon: return md3::draw_icon(editor, finding, context);
    case new_hand: return write_new_hand(editor, whole_weapon(remedy.from, context));
    case plain_text: return make_plain_text(editor, path);
    case replace_word: return md3::replace_word(editor, path, remedy.from, remedy.to);
    case replace_on_line:
        return patch(editor, path,
                     [&](const TextFile& file) { return on_line(file, finding.line, remedy.from, remedy.to); });
    case add_lines:
        return patch(editor, path,
                     [&](const TextFile& file) { return std::vector{appending(file, split(remedy.to, '\n'))}; });
    case space_comments: return respell(editor, path, Syntax::config, with_space_before_comment);
    case mend_script_slips: return patch(editor, path, mended_slips);
    case shorten_loop: return md3::shorten_loop(editor, finding);
    case copy_file: return editor.write(remedy.to, editor.read(remedy.from));
    case repack:
    case none: break;
    }
    fail("no edit mends {}", finding.code);
}

}  // namespace md3
