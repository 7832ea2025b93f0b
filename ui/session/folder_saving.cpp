#include "ui/session/folder_saving.h"

#include <fmt/core.h>

#include "ui/session/saving.h"

namespace ui {

void ask_about_conflicts(Dialogue& dialogue, const md3::fs::path& folder, const std::vector<std::string>& conflicts,
                         const std::function<void(md3::Overwrite)>& write) {
    ask(dialogue,
        Confirmation{"Replace your files?",
                     fmt::format("These files in {} were not written by md3lab, or were changed since:\n\n{}\n\n"
                                 "Models, skins and the animation table work only as a set, so all of them would be "
                                 "replaced. Images that you repainted can stay. Replacing keeps a backup.",
                                 md3::utf8_of(folder), short_list(conflicts)),
                     {{"Replace, but keep my images", [write] { write(md3::Overwrite::all_but_paint); }, true},
                      {"Replace all", [write] { write(md3::Overwrite::anything); }}}});
}

std::string paragraphs_of(std::span<const std::string> remarks) {
    std::string text;
    for (const std::string& remark : remarks) {
        const std::string first = remark.substr(0, 1);
        text += fmt::format("\n\n{}{}.", remark.starts_with("md3lab") ? first : md3::upper(first), remark.substr(1));
    }
    return text;
}

}  // namespace ui
