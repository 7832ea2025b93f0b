#include "md3/edit/remedies.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/meshes.h"
#include "md3/edit/tags.h"
#include "md3/edit/text_patch.h"
#include "md3/format/image.h"

namespace md3 {
namespace {

void rewrite_tga(Editor& editor, const Finding& finding) {
    DecodedImage decoded = read_image(editor.read(finding.file), "tga");
    if (decoded.quirks.upside_down) flip_rows(decoded.image);
    editor.write(finding.file, write_image(decoded.image, "tga"));
}

void make_plain_text(Editor& editor, const Finding& finding) {
    const std::string text = read_text(editor.read(finding.file)).text;
    editor.write(finding.file, text.substr(text.starts_with("\uFEFF") ? 3 : 0));
}

/// Replaces each word for which `better` has something.
void respell(Editor& editor, const Finding& finding, Syntax syntax,
             const std::function<std::string(const std::string&)>& better) {
    const TextFile file = read_text(editor.read(finding.file));
    std::vector<Replacement> replacements;
    Tokens tokens(file.text, syntax);
    for (Token word = tokens.next(); word.span.begin != word.span.end; word = tokens.next()) {
        if (std::string text = better(word.text); !text.empty()) replacements.push_back({word.span, std::move(text)});
        tokens.skip_comma();
    }
    editor.write(finding.file, patched(file, std::move(replacements)));
}

}  // namespace

void apply_remedy(Editor& editor, const Finding& finding) {
    const std::string_view code = finding.code;
    if (finding.remedy.empty()) fail("{} has no one safe remedy", code);
    if (code == "bounds-wrong") return edit_model(editor, finding.file, fit_bounds);
    if (code == "surface-too-large")
        return edit_model(editor, finding.file,
                          [&](Model& model) { split_large_surfaces(model, finding.game->surface_limits); });
    if (code == "tag-missing")
        return edit_tags(editor, finding.file,
                         [&](Model& model) { rename_tag(model, finding.culprit.tag, finding.subject); });
    if (code == "tag-scaled")
        return edit_tags(editor, finding.file, [&](Model& model) { normalise_tag(model, finding.subject); });
    if (code == "tag-rotation-inverted")
        return edit_tags(editor, finding.file, [&](Model& model) { invert_tag(model, finding.subject); });
    if (code == "image-upside-down" || code == "image-unsupported") return rewrite_tga(editor, finding);
    if (code == "path-case") {
        return respell(
            editor, finding, extension_of(finding.file) == "skin" ? Syntax::skin : Syntax::script,
            [&](const std::string& word) { return word == finding.subject ? as_token(finding.spelling) : ""; });
    }
    if (code == "comment-glued") {
        return respell(editor, finding, Syntax::config, [](const std::string& word) {
            const auto comment = std::min(word.find("//"), word.find("/*"));
            return comment == std::string::npos ? ""
                                                : fmt::format("{} {}", word.substr(0, comment), word.substr(comment));
        });
    }
    make_plain_text(editor, finding);
}

}  // namespace md3
