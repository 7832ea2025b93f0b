#include "ui/modes/import/import_mode.h"
#include "md3/format/json.h"
#include "md3/import/source_file.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/import/character_edits.h"
#include "ui/modes/import/commands.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/modes/import/recipe_files.h"
#include "ui/modes/import/trying_out.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

// Import mode: make game files of a model in another format.
namespace ui {

namespace {

/// In the order of the menus.
CommandList import_mode_commands(const Workspace& workspace, Importing& importing) {
    return joined({
        recipe_history_commands(workspace, importing),
        overlay_commands(workspace.session.display),
        camera_commands(workspace.session, workspace.viewport),
        picture_commands(workspace.session),
        import_commands(workspace, importing),
        animate_commands(workspace, importing),
    });
}

struct OfferedTab {
    ImportTab tab;
    std::string label;
    void (*draw)(Gui&, Session&, Importing&);
    bool is_ready = true;
};

std::string problems_label(const Importing& importing) {
    const std::size_t problems = problem_count(importing);
    return problems > 0 ? fmt::format("Problems ({})", problems) : "Problems";
}

void draw_animate_tabs(Gui& gui, Session& session, Importing& importing) {
    constexpr std::array panels{draw_posing_panel, draw_edited_row_panel, draw_swing_panel, draw_import_problems_panel};
    const std::array<std::string, panels.size()> labels{"Pose", "Row", "Swing", problems_label(importing)};
    const std::size_t index = tab_bar(gui, labels, static_cast<std::size_t>(importing.animating.tab));
    importing.animating.tab = static_cast<AnimateTab>(index);
    const Id id(index);
    ImGui::BeginChild("animate tab");
    panels[index](gui, session, importing);
    ImGui::EndChild();
}

std::vector<OfferedTab> offered_tabs(const Importing& importing) {
    const bool has_result = importing.source && importing.result;
    const bool is_character =
        !importing.recipe.player.empty() && !(has_result && importing.result->imported.has_come_back);
    // A skeleton or a file of clips may be just what is in the way of a result.
    return {{ImportTab::model, "Model", draw_model_panel, has_result},
            is_character ? OfferedTab{ImportTab::skeleton, "Skeleton", draw_skeleton_panel, importing.source != nullptr}
                         : OfferedTab{ImportTab::clips, "Clips", draw_clips_panel, has_result},
            is_character ? OfferedTab{ImportTab::rows, "Rows", draw_rows_panel}
                         : OfferedTab{ImportTab::tags, "Tags", draw_nodes_panel, has_result},
            {ImportTab::images, "Images", draw_images_panel, has_result},
            {ImportTab::problems, problems_label(importing), draw_import_problems_panel}};
}

class ImportMode final : public Mode {
public:
    explicit ImportMode(Workspace workspace) : workspace_(std::move(workspace)) {}
    ImportMode(const ImportMode&) = delete;
    ImportMode& operator=(const ImportMode&) = delete;
    ~ImportMode() override { cancel_compiling(workspace_.session, importing_); }

    [[nodiscard]] ModeInfo info() const override {
        std::vector<std::string> extensions = md3::source_extensions();
        extensions.emplace_back("recipe");
        KeyLines gestures = camera_gestures();
        gestures.insert(gestures.end(),
                        {{"Pose", "Drag a dot, or its ring"}, {"Move a key", "Drag"}, {"Copy a key", "Ctrl+drag"}});
        return {.name = "Import",
                .help = "Make a player or an MD3 of a model from Blender or another program",
                .gestures = gestures,
                .extensions = extensions,
                .shows_own_work = true};
    }

    [[nodiscard]] CommandList commands() override { return import_mode_commands(workspace_, importing_); }
    [[nodiscard]] Document* document() override { return document_.get(); }
    void open(const md3::fs::path& path) override { open_import(workspace_.session, importing_, path); }
    void follow_load(const LoadChange& /*change*/) override { follow_files(workspace_.session, importing_); }
    void enter() override {
        frame_anew(workspace_.viewport);
        importing_.is_away = false;
    }
    void leave() override {
        frame_anew(workspace_.viewport);
        importing_.is_away = true;
        offer_result(workspace_.session, importing_);
    }

    void advance(double elapsed_ms) override {
        if (is_animating(importing_)) advance_other_half(importing_, elapsed_ms);
        if (importing_.result) md3::advance(importing_.playback, importing_.result->figure, elapsed_ms);
        if (is_animating(importing_)) follow_play_heads(importing_);
    }

    [[nodiscard]] bool is_moving() const override {
        return importing_.progress || (importing_.result && md3::is_moving(importing_.playback)) ||
               (is_animating(importing_) && importing_.animating.other_half_goes_on);
    }

    void draw_library() override {
        if (importing_.character() != nullptr) {
            const std::size_t current = importing_.animating.is_on ? 1 : 0;
            if (segmented(workspace_.gui, "stage", std::array{"Set up", "Animate"}, current).value_or(current) !=
                current)
                run(*workspace_.gui.commands, "animate.on");
            tip(tip_of(command_named(*workspace_.gui.commands, "animate.on")));
        }
        (is_animating(importing_) ? draw_row_list : draw_source_panel)(workspace_.gui, workspace_.session, importing_);
    }

    void draw_toolbar() override { draw_import_toolbar(workspace_.gui, workspace_.session, importing_); }
    void draw_timeline() override { draw_import_timeline(workspace_.gui, workspace_.session, importing_); }

    std::string draw_viewport() override {
        // Its frames are for the skeleton of that result.
        if (std::exchange(on_show_, importing_.result) != importing_.result)
            player_ = is_animating(importing_) ? animated_player(importing_) : AnimatedPlayer();
        return draw_import_viewport(workspace_.gui, workspace_.session, workspace_.viewport, importing_, player_);
    }

    void draw_inspector() override {
        if (is_animating(importing_)) return draw_animate_tabs(workspace_.gui, workspace_.session, importing_);
        const std::vector<OfferedTab> offered = offered_tabs(importing_);
        std::vector<std::string> labels;
        std::ranges::transform(offered, std::back_inserter(labels), &OfferedTab::label);
        const auto index =
            static_cast<std::size_t>(std::ranges::find(offered, importing_.tab, &OfferedTab::tab) - offered.begin());
        const OfferedTab& chosen = offered[tab_bar(workspace_.gui, labels, index % offered.size())];
        if (chosen.tab != importing_.tab &&
            (chosen.tab == ImportTab::skeleton || importing_.tab == ImportTab::skeleton))
            importing_.frame_due = true;
        importing_.tab = chosen.tab;
        if (!importing_.is_open()) return placeholder("Drop a model on the window, and its choices appear here.");
        const OfferedTab& shown = chosen.is_ready ? chosen : offered.back();
        const Id id(static_cast<std::size_t>(shown.tab));
        ImGui::BeginChild("tab");
        shown.draw(workspace_.gui, workspace_.session, importing_);
        ImGui::EndChild();
    }

    [[nodiscard]] std::vector<Banner> banners() const override {
        const std::shared_ptr<const ImportResult>& result = importing_.result;
        std::vector<Banner> all;
        if (!importing_.failure.empty()) {
            all.push_back({(result ? "Stale: showing the last good import, since " : "") + importing_.failure,
                           result ? md3::Severity::warning : md3::Severity::error});
            if (importing_.fitting_scale) all.back().buttons = {{"import.fit", "Scale it to fit"}};
            if (importing_.is_no_biped)
                all.back().buttons = {{"import.as_model", "Make one MD3"}, {"import.as_head", "Make a head"}};
        }
        const std::size_t withheld = result ? result->imported.withheld_images.size() : 0;
        if (withheld > 0)
            all.push_back({fmt::format("It names {} outside its own folders, which md3lab takes only if you say so.",
                                       md3::counted(withheld, "image")),
                           md3::Severity::warning,
                           {{"import.outside", "See which…"}}});
        if (result && result->imported.missing_images.size() > withheld)
            all.push_back(
                {fmt::format("{} missing. Drop it here, or pick it under Images.",
                             md3::counted(result->imported.missing_images.size() - withheld, "image is", "images are")),
                 md3::Severity::warning});
        return all;
    }

    /// An image goes in place of the one of its name, or else of the only one. Those that are missing come first.
    /// A model that is dropped on a character may be meant for its clips.
    bool take_drop(const md3::fs::path& path, vec2 /*point*/) override {
        if (importing_.character() != nullptr && md3::is_import_path(path) && !md3::is_recipe_path(path)) {
            ask_what_it_is_for(path);
            return true;
        }
        if (!importing_.result || !md3::is_image_name(md3::utf8_of(path))) return false;
        const md3::Imported& imported = importing_.result->imported;
        const std::vector<std::string>& names =
            imported.missing_images.empty() ? imported.images : imported.missing_images;
        const auto named = std::ranges::find_if(names, [&](const std::string& name) {
            return md3::contains_ignoring_case(name, md3::utf8_of(path.stem()));
        });
        if (named == names.end() && names.size() != 1)
            md3::fail("it is not plain which image that should replace: pick it under Images");
        use_image(workspace_.session, importing_, named != names.end() ? *named : names[0], path);
        return true;
    }

    [[nodiscard]] std::string title() const override {
        return importing_.is_open()
                   ? md3::utf8_of((importing_.path.empty() ? importing_.recipe.source : importing_.path).filename())
                   : "Import";
    }

    [[nodiscard]] std::string summary() const override {
        return importing_.result ? fmt::format("{} as {}", title(), importing_.result->imported.outfit.model.name)
                                 : title();
    }

    void report(md3::Json& json) const override {
        json["recipe"] =
            importing_.is_open() ? md3::write_recipe(importing_.recipe, importing_.recipe.source.parent_path()) : "";
        json["import"] = {{"failure", importing_.failure},
                          {"problems", problem_count(importing_)},
                          {"clip", importing_.playback.legs.animation}};
        if (edited_row(importing_) != nullptr)
            json["animate"] = {{"row", importing_.row}, {"frame", edited_frame(importing_)}};
        if (!importing_.result) return;
        const md3::Model& model = *importing_.result->figure.parts[0].model();
        json["import"].update({{"size", md3::json_of(importing_.result->bounds.size())},
                               {"frames", model.frame_count()},
                               {"triangles", md3::triangle_count(model)},
                               {"tags", md3::tag_names(model)}});
        for (const md3::RowReport& made :
             importing_.character() != nullptr ? importing_.character()->rows : std::vector<md3::RowReport>())
            json["import"]["rows"][made.name] = made.clip;
    }

private:
    void ask_what_it_is_for(const md3::fs::path& path) {
        ask(workspace_.session, Confirmation{"Clips, or a new import?",
                                             fmt::format("{} can play the clips of {}, whatever skeleton they are for.",
                                                         importing_.recipe.player, md3::utf8_of(path.filename())),
                                             {{"Take its clips",
                                               [this, path] {
                                                   importing_.tab = ImportTab::rows;
                                                   add_clip_file(workspace_.session, importing_, path);
                                               }},
                                              {"Import it instead", [this, path] { open(path); }}}});
    }

    Workspace workspace_;
    Importing importing_{workspace_.mode_switch};
    std::shared_ptr<const ImportResult> on_show_;  ///< Keeps alive what the viewport's scene points into.
    AnimatedPlayer player_;
    std::unique_ptr<Document> document_ = recipe_document(workspace_.session, importing_);
};

}  // namespace

std::unique_ptr<Mode> make_import_mode(const Workspace& workspace) {
    return std::make_unique<ImportMode>(workspace);
}

}  // namespace ui
