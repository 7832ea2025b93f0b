#include "md3/core/extern.h"
#include "md3/format/json.h"
#include "md3/import/source_file.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/import/panels.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/modes/import/recipe_files.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/text.h"

// Import mode: make game files of a model in another format.
namespace ui {

namespace {
using Group = CommandList(const Workspace&, Importing&);
}  // namespace

/// In the order of the menus.
CommandList import_mode_commands(const Workspace& workspace, Importing& importing) {
    const auto own = [&](Group* group) { return group(workspace, importing); };
    return joined({
        own(MD3LAB_EXTERN(Group, recipe_history_commands)),
        overlay_commands(workspace.session.display),
        camera_commands(workspace.session, workspace.viewport),
        picture_commands(workspace.session),
        own(MD3LAB_EXTERN(Group, import_commands)),
    });
}

namespace {

class ImportMode final : public Mode {
public:
    explicit ImportMode(Workspace workspace) : workspace_(std::move(workspace)) {}
    ImportMode(const ImportMode&) = delete;
    ImportMode& operator=(const ImportMode&) = delete;
    ~ImportMode() override { cancel_compiling(workspace_.session, importing_); }

    [[nodiscard]] ModeInfo info() const override {
        std::vector<std::string> extensions = md3::source_extensions();
        extensions.emplace_back("recipe");
        return {.name = "Import",
                .help = "Make an MD3 of a model from Blender or another program",
                .gestures = camera_gestures(),
                .extensions = extensions,
                .shows_own_work = true};
    }

    [[nodiscard]] CommandList commands() override { return import_mode_commands(workspace_, importing_); }
    [[nodiscard]] Document* document() override { return document_.get(); }
    void open(const md3::fs::path& path) override { open_import(workspace_.session, importing_, path); }
    void follow_load(const LoadChange& /*change*/) override { follow_files(workspace_.session, importing_); }
    void enter() override { frame_anew(workspace_.viewport); }
    void leave() override { frame_anew(workspace_.viewport); }

    void advance(double elapsed_ms) override {
        if (importing_.result) md3::advance(importing_.playback, importing_.result->figure, elapsed_ms);
    }

    [[nodiscard]] bool is_moving() const override {
        return importing_.progress || (importing_.result && md3::is_moving(importing_.playback));
    }
    void draw_library() override { draw_source_panel(workspace_.gui, workspace_.session, importing_); }
    void draw_toolbar() override { draw_import_toolbar(workspace_.gui, workspace_.session); }
    void draw_timeline() override { draw_import_timeline(workspace_.gui, importing_); }

    std::string draw_viewport() override {
        on_show_ = importing_.result;
        return draw_import_viewport(workspace_.gui, workspace_.session, workspace_.viewport, importing_);
    }

    void draw_inspector() override {
        constexpr std::array panels{draw_model_panel, draw_clips_panel, draw_nodes_panel, draw_images_panel,
                                    draw_import_problems_panel};
        const std::size_t problems = problem_count(importing_);
        tabs(workspace_.gui,
             {"Model", "Clips", "Tags", "Images", problems > 0 ? fmt::format("Problems ({})", problems) : "Problems"},
             importing_.tab);
        if (!importing_.is_open()) return placeholder("Drop a model on the window, and its choices appear here.");
        const ImportTab tab = importing_.source && importing_.result ? importing_.tab : ImportTab::problems;
        const Id id(static_cast<std::size_t>(tab));
        ImGui::BeginChild("tab");
        panels.at(static_cast<std::size_t>(tab))(workspace_.gui, workspace_.session, importing_);
        ImGui::EndChild();
    }

    [[nodiscard]] std::vector<Banner> banners() const override {
        const std::shared_ptr<const ImportResult>& result = importing_.result;
        std::vector<Banner> all;
        if (!importing_.failure.empty()) {
            all.push_back({(result ? "Stale: showing the last good import, since " : "") + importing_.failure,
                           result ? md3::Severity::warning : md3::Severity::error});
            if (importing_.fitting_scale) all.back().buttons = {{"import.fit", "Scale it to fit"}};
        }
        if (result && !result->imported.missing_images.empty())
            all.push_back({fmt::format("{} missing. Drop it here, or pick it under Images.",
                                       md3::counted(result->imported.missing_images.size(), "image is", "images are")),
                           md3::Severity::warning});
        return all;
    }

    /// An image goes in place of the one of its name, or else of the only one. Those that are missing come first.
    bool take_drop(const md3::fs::path& path, vec2 /*point*/) override {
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
        if (!importing_.result) return;
        const md3::Model& model = *importing_.result->figure.parts[0].model();
        json["import"].update({{"size", md3::json_of(importing_.result->bounds.size())},
                               {"frames", model.frame_count()},
                               {"triangles", md3::triangle_count(model)},
                               {"tags", md3::tag_names(model)}});
    }

private:
    Workspace workspace_;
    Importing importing_{workspace_.mode_switch};
    std::shared_ptr<const ImportResult> on_show_;  ///< Keeps alive what the viewport's scene points into.
    std::unique_ptr<Document> document_ = recipe_document(workspace_.session, importing_);
};

}  // namespace

std::unique_ptr<Mode> make_import_mode(const Workspace& workspace) {
    return std::make_unique<ImportMode>(workspace);
}

}  // namespace ui
