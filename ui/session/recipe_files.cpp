#include "ui/session/recipe_files.h"

#include "md3/core/game_path.h"
#include "md3/import/choices.h"
#include "ui/session/import_compiling.h"
#include "ui/session/loading.h"
#include "ui/session/opening.h"

namespace ui {
namespace {

constexpr const char* recipe_entry = "import/unsaved.recipe";

class RecipeDocument final : public Document {
public:
    RecipeDocument(Session& session, Importing& importing, Then show)
        : session_(session), importing_(importing), show_(std::move(show)) {}

    [[nodiscard]] std::string unsaved_version() const override {
        return importing_.is_unsaved()
                   ? md3::write_recipe(importing_.recipe, root_folder()) + md3::utf8_of(importing_.path)
                   : "";
    }

    [[nodiscard]] std::function<void(UnsavedWork&)> snapshot() const override {
        return [recipe = importing_.recipe, path = importing_.path, on_disk = importing_.on_disk](UnsavedWork& work) {
            work.documents[recipe_entry] = md3::write_recipe(recipe, root_folder());
            work.documents["import/place"] = md3::utf8_of(path);
            work.documents["import/original"] = on_disk;
        };
    }

    [[nodiscard]] std::string describe(const UnsavedWork& work) const override {
        const md3::Recipe recipe = recipe_in(work);
        return recipe.source.empty() ? ""
                                     : "Your import settings and animation keys for " + md3::utf8_of(recipe.source);
    }

    void restore(const UnsavedWork& work) override {
        md3::Recipe recipe = recipe_in(work);
        recipe.file = md3::disk_path(work.text("import/place"));
        start_import(session_, importing_, recipe, recipe.file, work.text("import/original"));
        importing_.saved = {};
        if (importing_.is_open()) show_();
    }

    void when_saved(const Then& then) override { when_recipe_is_saved(session_, importing_, then); }

private:
    static md3::Recipe recipe_in(const UnsavedWork& work) {
        return work.documents.contains(recipe_entry) ? md3::read_recipe(work.text(recipe_entry), root_folder())
                                                     : md3::Recipe();
    }

    Session& session_;
    Importing& importing_;
    Then show_;
};

}  // namespace

void open_import(Session& session, Importing& importing, const md3::fs::path& path, const Then& show) {
    const md3::Recipe recipe = md3::recipe_at(path);
    const bool is_recipe = md3::is_recipe_path(path);
    const Then start = [&session, &importing, recipe, path, is_recipe, show,
                        bytes = is_recipe ? md3::read_file(path) : ""] {
        show();
        start_import(session, importing, recipe, is_recipe ? path : "", bytes);
        remember_recent(session, path);
    };
    when_recipe_is_saved(session, importing, [&session, start] {
        if (session.loaded) return start();
        // No mode is drawn while nothing is open.
        session.request = {.roots = {session.samples, bases_of(session.settings, session.own_bases)}};
        load(session, AfterLoad::frame, start);
    });
}

DocumentFile recipe_file(Importing& importing) {
    const auto text = [&importing](const md3::fs::path& folder) {
        // So that the output's name does not hang on the source's.
        if (importing.source) importing.recipe = md3::with_usual_output(importing.recipe, *importing.source);
        return md3::write_recipe(importing.recipe, folder);
    };
    return {"recipe",
            std::string(md3::stem_of(md3::utf8_of(importing.recipe.source))),
            importing.path,
            importing.on_disk,
            text,
            [&importing](const md3::fs::path& path, const md3::Bytes& bytes) {
                importing.path = path;
                importing.on_disk = bytes;
                importing.saved = importing.recipe;
            },
            importing.is_recovered() ? md3::fs::path() : importing.recipe.source.parent_path()};
}

std::unique_ptr<Document> recipe_document(Session& session, Importing& importing, Then show) {
    return std::make_unique<RecipeDocument>(session, importing, std::move(show));
}

void when_recipe_is_saved(Session& session, Importing& importing, const Then& then) {
    if (!importing.is_unsaved()) return then();
    ask(session,
        Confirmation{"Unsaved recipe",
                     "Your import settings and animation keys are not saved. A recipe file keeps them, so that you can "
                     "go on later.",
                     {{"Save", [&session, &importing, then] { save_document(session, recipe_file(importing), then); }},
                      {"Discard", then}}});
}

}  // namespace ui
