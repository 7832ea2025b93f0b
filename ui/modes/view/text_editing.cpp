#include "ui/modes/view/text_editing.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/edit/text_patch.h"
#include "ui/session/editing.h"

namespace ui {
namespace {

std::optional<std::string> present_text(const Session& session, const std::string& path) {
    try {
        const md3::Editor files(session.loaded->content.search, session.edits.draft.unsaved());
        return md3::editable_text(md3::read_text(files.read(path)));
    } catch (const md3::Error&) {
        return std::nullopt;  // The finding says why.
    }
}

}  // namespace

bool is_text_name(std::string_view path) {
    return md3::contains_name(std::array<std::string, 4>{"cfg", "skin", "shader", "txt"}, md3::extension_of(path));
}

void show_text(const Session& session, Viewing& viewing, const std::string& path, int line) {
    std::optional<std::string> text = present_text(session, path);
    if (!text) return;
    viewing.pane = Pane::text;
    viewing.text_pane = {.path = path,
                         .text = std::move(*text),
                         .marked_line = line,
                         .line_to_show = line,
                         .revision = viewing.text_pane.revision + 1};
}

void refresh_text(const Session& session, Viewing& viewing) {
    TextPane& pane = viewing.text_pane;
    std::optional<std::string> text = viewing.pane == Pane::text ? present_text(session, pane.path) : std::nullopt;
    if (!text || *text == pane.text) return;
    pane.text = std::move(*text);
    ++pane.revision;
}

void take_typed_text(Session& session, TextPane& pane) {
    edit_live(session, fmt::format("Type in {}", md3::file_name_of(pane.path)), [&](md3::Editor& editor) {
        editor.write(pane.path, md3::with_edited_text(md3::read_text(editor.read(pane.path)), pane.text));
    });
}

}  // namespace ui
