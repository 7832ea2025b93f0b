#include <tuple>
#include <utility>

#include "md3/content/installed_games.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/capture.h"
#include "md3/files/folder.h"
#include "md3/files/output.h"
#include "ui/dialogs/buttons.h"
#include "ui/dialogs/forms.h"
#include "ui/dialogs/starting_folder.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

using md3::DiskKind;
namespace fs = md3::fs;

class FileBrowser {
public:
    FileBrowser(Gui& gui, Session& session, PathQuestion question)
        : gui_(gui), session_(session), question_(std::move(question)) {
        std::error_code ignored;
        places_ = {{"Home", md3::home_folder()},
                   {"Downloads", md3::home_folder() / "Downloads"},
                   {"Working folder", fs::current_path(ignored)}};
        if (const fs::path opened = opened_folder(session); !opened.empty())
            places_.push_back({"The model's folder", opened});
        const std::vector<md3::InstalledGame> games = md3::installed_games();
        if (question_.wants != Wanted::new_file) places_.insert(places_.end(), games.begin(), games.end());
        std::erase_if(places_, [](const md3::InstalledGame& place) {
            return md3::disk_state(place.folder).kind != DiskKind::folder;
        });
        const fs::path start = starting_folder(session, question_);
        enter(start.empty() ? fs::current_path(ignored) : start);
        name_ = question_.name;
    }

    bool operator()() {
        draw_top_line();
        const float refusal_height = refusal_.empty()
                                         ? 0
                                         : ImGui::CalcTextSize(refusal_.c_str(), nullptr, false, room_left()).y +
                                               ImGui::GetStyle().ItemSpacing.y;
        const float height = -2 * ImGui::GetFrameHeightWithSpacing() - refusal_height;
        draw_places(height);
        ImGui::SameLine();
        bool accepted = draw_entries(height);

        if (!refusal_.empty()) {
            wrapped(refusal_, colour::error);
            name_item(gui_, "browser/refusal");
        }
        if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        const bool entered = text_input("##name", "A name, or a whole path", name_,
                                        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        name_item(gui_, "browser/name");
        wants_focus_ = entered;

        const fs::path path = chosen_path();
        const DiskKind kind = md3::disk_state(question_.wants == Wanted::new_file ? md3::numbered(path, 0) : path).kind;
        const bool replaces = question_.wants == Wanted::new_file && kind == DiskKind::file;
        ImGui::AlignTextToFramePadding();
        text(remark(kind), replaces ? colour::warning : colour::dim);
        ImGui::SameLine();
        const int clicked = dialog_buttons(gui_, {verb(kind), "Cancel"}, accepts(kind));
        // Replacing a file takes a click on the button that says so.
        accepted = ((accepted || entered) && !replaces) || clicked == 0;
        if (accepted && accepts(kind)) return !hand_over(path);
        if (entered && kind == DiskKind::folder) enter(path);
        return clicked != 1;
    }

private:
    struct Item {
        std::string name;
        bool is_folder;
    };

    /// Returns whether it is done. Where nothing can be written it stays, so that another place can be picked.
    bool hand_over(const fs::path& path) {
        const bool writes = question_.wants == Wanted::new_file || question_.wants == Wanted::folder;
        if (writes) session_.notice = {};
        attempt(session_.notice, [&] {
            if (question_.wants == Wanted::new_file) md3::require_output(md3::numbered(path, 0));
            if (question_.wants == Wanted::folder) md3::require_output_folder(path);
            question_.take(path);
        });
        if (!writes || !session_.notice.is_error || session_.question) return true;
        constexpr std::size_t longest = 400;
        refusal_ = md3::printable(abridged(std::exchange(session_.notice, {}).text, longest));
        wants_focus_ = true;
        return false;
    }

    [[nodiscard]] bool has_wanted_extension(const std::string& name) const {
        const bool takes_any = question_.extensions.empty() && question_.wants == Wanted::file;
        return takes_any || std::ranges::count(question_.extensions, md3::extension_of(name)) > 0;
    }

    void enter(const fs::path& folder) {
        folder_ = md3::tidy_path(folder);
        refusal_.clear();
        if (question_.wants != Wanted::new_file || md3::disk_path(name_).has_parent_path()) name_.clear();
        const md3::Listing listing = md3::Folder(folder_, std::make_shared<md3::WatchList>()).list("");
        items_.clear();
        for (const std::string& name : listing.folders) items_.push_back({name, true});
        for (const std::string& name : listing.files) {
            if (has_wanted_extension(name)) items_.push_back({name, false});
        }
        std::ranges::sort(items_, {}, [](const Item& item) {
            return std::tuple(item.name.starts_with('.'), !item.is_folder, md3::lower(item.name));
        });
        entered_ = true;
    }

    [[nodiscard]] fs::path chosen_path() const {
        const bool from_home = name_ == "~" || name_.starts_with("~/");
        fs::path path = md3::tidy_path(from_home ? md3::disk_path(md3::utf8_of(md3::home_folder()) + name_.substr(1))
                                                 : folder_ / md3::disk_path(name_));
        const bool lacks_extension = question_.wants == Wanted::new_file && !has_wanted_extension(name_);
        if (lacks_extension && md3::disk_state(path).kind != DiskKind::folder) path += '.' + question_.extensions[0];
        return path;
    }

    [[nodiscard]] bool accepts(DiskKind kind) const {
        switch (question_.wants) {
        case Wanted::file: return kind == DiskKind::file;
        case Wanted::folder: return kind != DiskKind::file;
        case Wanted::file_or_folder: return kind != DiskKind::nothing;
        case Wanted::new_file: break;
        }
        return kind != DiskKind::folder;
    }

    [[nodiscard]] const char* verb(DiskKind kind) const {
        if (question_.wants == Wanted::new_file) return kind == DiskKind::file ? "Replace" : "Save";
        if (question_.wants == Wanted::folder) return "Use this folder";
        return kind == DiskKind::folder && accepts(kind) ? "Open this folder" : "Open";
    }

    [[nodiscard]] const char* remark(DiskKind kind) const {
        if (question_.wants == Wanted::new_file)
            return kind == DiskKind::file ? "A file of that name is there already." : "";
        if (kind == DiskKind::folder && question_.wants == Wanted::folder)
            return "Double-click to look inside, or type a new folder's name.";
        if (kind != DiskKind::nothing) return "Double-click a folder to look inside.";
        return question_.wants == Wanted::folder ? "It will be made." : "There is no such file or folder.";
    }

    void draw_top_line() {
        if (glyph_button(gui_, "up", Glyph::up)) enter(folder_.parent_path());
        name_item(gui_, "browser/up");
        tip("The folder above");
        ImGui::SameLine();
        if (question_.wants == Wanted::new_file || question_.wants == Wanted::folder) {
            if (ImGui::Button("New folder")) new_folder_.emplace();
            name_item(gui_, "browser/new_folder");
            ImGui::SameLine();
        }
        if (new_folder_) return draw_new_folder();
        ImGui::AlignTextToFramePadding();
        elided(md3::utf8_of(folder_));
    }

    void draw_new_folder() {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        const bool entered = text_input("##folder", "Type its name, and press Enter", *new_folder_,
                                        ImGuiInputTextFlags_EnterReturnsTrue);
        if (!entered && !ImGui::IsItemDeactivated()) return;
        const std::string name(md3::trimmed(*std::exchange(new_folder_, {})));
        wants_focus_ = true;
        Notice failure;
        if (entered && !name.empty() && !attempt(failure, [&] { make_folder(name); }))
            refusal_ = md3::printable(failure.text);
    }

    void make_folder(const std::string& name) {
        if (name == "." || name == ".." || name.find_first_of("/\\") != std::string::npos)
            md3::fail("'{}' is no name for a folder", name);
        const fs::path path = folder_ / md3::disk_path(name);
        md3::require_output_folder(path);
        std::error_code error;
        fs::create_directory(path, error);
        if (error) md3::fail("{}: {}", md3::utf8_of(path), error.message());
        enter(path);
    }

    void draw_places(float height) {
        ImGui::BeginChild("places", {em(10), height});
        for (std::size_t i = 0; i < places_.size(); ++i) {
            const Id id(i);
            if (row(places_[i].title, places_[i].folder == folder_)) enter(places_[i].folder);
        }
        ImGui::EndChild();
    }

    /// Returns whether a file was double-clicked.
    bool draw_entries(float height) {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::well);
        begin_padded_child("entries", {0, height});
        if (std::exchange(entered_, false)) ImGui::SetScrollY(0);
        if (items_.empty())
            placeholder(question_.extensions.empty()
                            ? "There is nothing to choose here."
                            : "No folders here, and no ." + md3::join(question_.extensions, " or .") + " files.");
        std::optional<Item> opened;
        for_visible_rows(items_.size(), [&](std::size_t i) {
            const Item& item = items_[i];
            const vec2 corner = of(ImGui::GetCursorScreenPos());
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(1.3F));
            if (row(item.name, item.name == name_, md3::date_of_file(folder_ / md3::disk_path(item.name)))) {
                if (!item.is_folder || question_.wants != Wanted::new_file) name_ = item.name;
                if (ImGui::IsMouseDoubleClicked(0)) opened = item;
            }
            name_item(gui_, "browser/" + item.name);
            draw_glyph(gui_, item.is_folder ? Glyph::folder : Glyph::file, corner + em(0.5F),
                       item.is_folder ? colour::accent : colour::dim);
        });
        ImGui::EndChild();
        ImGui::PopStyleColor();
        if (opened && opened->is_folder) enter(folder_ / md3::disk_path(opened->name));
        return opened && !opened->is_folder;
    }

    Gui& gui_;
    Session& session_;
    PathQuestion question_;
    std::vector<md3::InstalledGame> places_;
    fs::path folder_;
    std::vector<Item> items_;
    std::string name_;
    std::string refusal_;                    ///< Why the last choice could not be written.
    std::optional<std::string> new_folder_;  ///< Its name, while that is being typed.
    bool wants_focus_ = true;
    bool entered_ = false;
};

}  // namespace

Form form_of(Gui& gui, Session& session, PathQuestion question) {
    std::string title = question.title;
    return {std::move(title), {44, 30}, FileBrowser(gui, session, std::move(question))};
}

}  // namespace ui
