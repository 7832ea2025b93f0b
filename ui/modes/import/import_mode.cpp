#include "ui/modes/import/import_mode.h"
#include "md3/core/game_path.h"
#include "md3/format/json.h"
#include "md3/import/source_file.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/import_status.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/common/recipe_commands.h"
#include "ui/modes/import/commands.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/session/game_testing.h"
#include "ui/session/recipe_files.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

// Import mode: make game files of a model in another format.
namespace ui {

namespace {

/// In the order of the menus.
CommandList import_mode_commands(const Workspace& workspace, Importing& importing) {
    return joined({
        recipe_undo_commands(workspace.session, importing),
        overlay_commands(workspace.session.display),
        camera_commands(workspace.session, workspace.viewport),
        picture_commands(workspace.session),
        recipe_file_commands(workspace, ModePurpose::importing),
        game_test_commands(workspace.session, "Import"),
        import_commands(workspace, importing),
        result_playback_commands(
            importing, [&importing](int frames) { md3::step(importing.playback, importing.result->figure, frames); }),
    });
}

struct OfferedTab {
    ImportTab tab;
    std::string label;
    bool is_ready = true;
};

std::vector<OfferedTab> offered_tabs(const Importing& importing) {
    const bool has_result = importing.source && importing.result;
    const bool is_character =
        !importing.recipe.player.empty() && !(has_result && importing.result->imported.has_come_back);
    // A skeleton or a file of clips may be just what is in the way of a result.
    return {{ImportTab::model, "Model", has_result},
            is_character ? OfferedTab{ImportTab::skeleton, "Skeleton", importing.source != nullptr}
                         : OfferedTab{ImportTab::clips, "Clips", has_result},
            is_character ? OfferedTab{ImportTab::rows, "Rows"} : OfferedTab{ImportTab::tags, "Tags", has_result},
            {ImportTab::images, "Images", has_result},
            {ImportTab::problems, problems_label(importing)}};
}

class ImportMode final : public Mode {
public:
    explicit ImportMode(Workspace workspace) : workspace_(std::move(workspace)) {}

    [[nodiscard]] ModeInfo info() const override {
        std::vector<std::string> extensions = md3::source_extensions();
        // An IQM or an MDR that is dropped is shown as it is.
        std::erase_if(extensions, [](const std::string& one) { return md3::is_model_path("." + one); });
        extensions.emplace_back("recipe");
        return {.name = "Import",
                .help = "Make a player or an MD3 of a model from Blender or another program",
                .gestures = camera_gestures(),
                .extensions = extensions,
                .purpose = ModePurpose::importing,
                .shows_own_work = true};
    }

    [[nodiscard]] CommandList commands() override { return import_mode_commands(workspace_, importing_); }
    [[nodiscard]] Document* document() override { return document_.get(); }
    void open(const md3::fs::path& path) override { open_import(workspace_.session, importing_, path, show_); }

    void enter() override { frame_anew(workspace_.viewport); }
    void leave() override {
        importing_.is_dragged = false;
        frame_anew(workspace_.viewport);
    }

    void advance(double elapsed_ms) override {
        if (std::exchange(serial_, importing_.serial) != importing_.serial) {
            tab_ = ImportTab::model;
            node_filter_.clear();
            marking_ = {};
            has_shown_doubts_ = false;
        }
        if (const md3::ShapeReport* shape = shape_of(importing_);
            shape != nullptr && !shape->doubts.empty() && !std::exchange(has_shown_doubts_, true)) {
            tab_ = ImportTab::skeleton;
            importing_.frame_due = true;
        }
        if (importing_.result) md3::advance(importing_.playback, importing_.result->figure, elapsed_ms);
    }

    [[nodiscard]] bool is_moving() const override {
        return importing_.is_compiling() || (importing_.result && md3::is_moving(importing_.playback));
    }

    void draw_library() override { draw_source_panel(workspace_.gui, workspace_.session, importing_); }
    void draw_toolbar() override { draw_import_toolbar(workspace_.gui, workspace_.session, importing_); }
    void draw_timeline() override { draw_import_timeline(workspace_.gui, importing_); }

    std::string draw_viewport() override {
        follow_marking(workspace_.session, importing_, marking_);
        on_show_ = importing_.result;
        runner_on_show_ = marking_.runner;
        return draw_import_viewport(workspace_.gui, workspace_.session, workspace_.viewport, importing_, tab_,
                                    marking_);
    }

    void draw_inspector() override {
        const std::vector<OfferedTab> offered = offered_tabs(importing_);
        std::vector<std::string> labels;
        std::ranges::transform(offered, std::back_inserter(labels), &OfferedTab::label);
        const auto index =
            static_cast<std::size_t>(std::ranges::find(offered, tab_, &OfferedTab::tab) - offered.begin());
        const OfferedTab& chosen = offered[tab_bar(workspace_.gui, labels, index % offered.size())];
        if (chosen.tab != tab_ && (chosen.tab == ImportTab::skeleton || tab_ == ImportTab::skeleton))
            importing_.frame_due = true;
        tab_ = chosen.tab;
        if (!importing_.is_open()) return placeholder("Drop a model on the window, and its choices appear here.");
        const ImportTab shown = chosen.is_ready ? chosen.tab : ImportTab::problems;
        const Id id(static_cast<std::size_t>(shown));
        ImGui::BeginChild("tab");
        draw_tab(shown);
        ImGui::EndChild();
    }

    [[nodiscard]] std::vector<Banner> banners() const override {
        const std::shared_ptr<const ImportResult>& result = importing_.result;
        std::vector<Banner> all;
        if (!importing_.failure.empty()) {
            all.push_back(failure_banner(importing_));
            if (importing_.fitting_scale) all.back().buttons = {{"import.fit", "Scale it to fit"}};
            if (importing_.is_no_biped)
                all.back().buttons = {{"import.as_model", "Make one MD3"}, {"import.as_head", "Make a head"}};
        }
        const std::size_t withheld = result ? result->imported.images.withheld.size() : 0;
        if (withheld > 0)
            all.push_back({fmt::format("It names {} outside its own folders, which md3lab takes only if you say so.",
                                       md3::counted(withheld, "image")),
                           md3::Severity::warning,
                           {{"import.outside", "See which…"}}});
        if (result && result->imported.images.missing.size() > withheld)
            all.push_back(
                {fmt::format("{} missing. Drop it here, or pick it under Images.",
                             md3::counted(result->imported.images.missing.size() - withheld, "image is", "images are")),
                 md3::Severity::warning});
        return all;
    }

    /// An image goes in place of the one of its name, or else of the only one. Those that are missing come first.
    /// A model that is dropped on a character may be meant for its clips.
    bool take_drop(const md3::fs::path& path, vec2 /*point*/) override {
        if (take_dropped_clips(workspace_, path)) {
            tab_ = ImportTab::rows;
            return true;
        }
        if (!importing_.result ||
            !md3::contains_name(md3::source_image_extensions(), md3::extension_of(md3::utf8_of(path))))
            return false;
        const md3::Imported& imported = importing_.result->imported;
        const std::vector<std::string>& names = !imported.images.missing.empty() ? imported.images.missing
                                                : !imported.images.names.empty() ? imported.images.names
                                                                                 : imported.images.bare_materials;
        const auto named = std::ranges::find_if(names, [&](const std::string& name) {
            return md3::contains_ignoring_case(name, md3::utf8_of(path.stem()));
        });
        if (named == names.end() && names.size() != 1)
            md3::fail("it is not plain which image that should replace: pick it under Images");
        use_image(workspace_.session, importing_, named != names.end() ? *named : names[0], path);
        return true;
    }

    [[nodiscard]] std::string title() const override { return importing_.is_open() ? title_of(importing_) : "Import"; }
    [[nodiscard]] std::string summary() const override {
        return importing_.is_open() ? summary_of(importing_) : title();
    }
    [[nodiscard]] md3::fs::path file() const override { return file_of(importing_); }

    [[nodiscard]] bool is_unsaved() const override { return importing_.is_unsaved(); }

    void report(md3::Json& json) const override {
        report_import(json, importing_);
        json["import"]["previews_markers"] = marking_.runner != nullptr;
    }

private:
    void draw_tab(ImportTab tab) {
        Gui& gui = workspace_.gui;
        Session& session = workspace_.session;
        switch (tab) {
        case ImportTab::model: return draw_model_panel(gui, session, importing_);
        case ImportTab::clips: return draw_clips_panel(gui, session, importing_);
        case ImportTab::tags: return draw_nodes_panel(gui, session, importing_, node_filter_);
        case ImportTab::skeleton: return draw_skeleton_panel(gui, session, importing_, marking_);
        case ImportTab::rows: return draw_rows_panel(gui, session, importing_);
        case ImportTab::images: return draw_images_panel(gui, session, importing_);
        case ImportTab::problems: return draw_import_problems_panel(gui, importing_);
        }
    }

    Workspace workspace_;
    Importing& importing_ = *workspace_.session.importing;
    Then show_ = [this] { workspace_.mode_switch(ModePurpose::importing); };
    std::unique_ptr<Document> document_ = recipe_document(workspace_.session, importing_, show_);
    std::shared_ptr<const ImportResult> on_show_;  ///< Keeps alive what the viewport's scene points into.
    std::shared_ptr<const md3::Figure> runner_on_show_;
    int serial_ = 0;  ///< The import's, as it was when the tab was chosen.
    ImportTab tab_ = ImportTab::model;
    std::string node_filter_;
    Marking marking_;
    bool has_shown_doubts_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_import_mode(const Workspace& workspace) {
    return std::make_unique<ImportMode>(workspace);
}

}  // namespace ui
