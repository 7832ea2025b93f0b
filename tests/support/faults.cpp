#include "tests/support/faults.h"

#include "md3/check/check.h"
#include "md3/core/game_path.h"
#include "md3/edit/mending.h"
#include "md3/edit/save_plan.h"

#include <fmt/core.h>

namespace md3::test {
namespace {

constexpr int row_frames = 8;
constexpr int death_frames = 6 * row_frames;

float swing_in(int frame) {
    return std::sin(glm::radians(360.0F * static_cast<float>(frame % row_frames) / row_frames));
}

Model model_of(Surface surface, const std::map<std::string, std::function<Transform(int)>>& tags) {
    Model model{.frames = std::vector<Frame>(static_cast<std::size_t>(surface.frame_count()))};
    model.surfaces.push_back(std::move(surface));
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        for (const auto& [name, place] : tags) model.tags.push_back({Name(name), place(frame)});
    }
    fit_bounds(model);
    return model;
}

Transform hips_in(int frame) {
    const float fall = frame < death_frames ? static_cast<float>(frame % row_frames) : 0;
    return {{2 * swing_in(frame) - 3 * fall, 0, -2 * fall}};
}

Model legs() {
    const auto place = [](int frame, int index) {
        if (index < 4) return hips_in(frame) * Transform{{index % 2 * 4 - 2, index / 2 * 4 - 2, -2}};
        // The foot that moves forward is lifted.
        const int phase = frame + index % 2 * row_frames / 2;
        return Transform{{10 * swing_in(phase), index % 2 * 8 - 4, -22 + 4 * std::max(swing_in(phase + 2), 0.0F)}};
    };
    return model_of(diamonds("l_legs", death_frames + 12 * row_frames, 6, place), {{"tag_torso", hips_in}});
}

Model torso() {
    const auto neck = [](int frame) { return Transform{{3 * swing_in(frame), 0, 22}}; };
    const auto hand = [](int frame) { return Transform{{12 + 4 * swing_in(frame), -8, 10}}; };
    const auto place = [&](int frame, int index) {
        const Transform round{{index % 2 * 4 - 2, index / 2 % 2 * 4 - 2, 0}};
        return index < 4 ? neck(frame) * round : index < 8 ? hand(frame) * round : Transform{{0, 0, 2}};
    };
    return model_of(diamonds("u_torso", death_frames + 7 * row_frames, 9, place),
                    {{"tag_head", neck}, {"tag_weapon", hand}});
}

}  // namespace

Surface diamonds(std::string_view name, int frames, int count,
                 const std::function<Transform(int frame, int index)>& place) {
    constexpr std::array corners{vec3(1, 0, 0),  vec3(0, 1, 0), vec3(-1, 0, 0),
                                 vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -1)};
    Surface surface{.name = Name(name), .shaders = {{}}};
    for (std::uint32_t first = 0; first < static_cast<std::uint32_t>(6 * count); first += 6) {
        for (std::uint32_t i = 0; i < 4; ++i) {
            surface.triangles.push_back({first + (i + 1) % 4, first + i, first + 4});
            surface.triangles.push_back({first + i, first + (i + 1) % 4, first + 5});
        }
        for (const vec3& corner : corners) surface.uvs.push_back(vec2(corner) / 2.0F + 0.5F);
    }
    for (int frame = 0; frame < frames; ++frame) {
        for (int index = 0; index < count; ++index) {
            for (const vec3& corner : corners)
                surface.vertices.push_back(pack_vertex(place(frame, index) * (2.0F * corner), corner));
        }
    }
    return surface;
}

Files walking_game(const Files& changes) {
    std::string config;
    for (std::size_t i = 0; i < standard_rows.size(); ++i)
        config += fmt::format("{} {} 0 15 // {}\n", row_frames * i, row_frames, standard_rows[i]);
    const Model head = model_of(diamonds("h_head", 1, 2,
                                         [](int, int index) {
                                             return Transform{{0, 0, 2 + 5 * index}};
                                         }),
                                {});
    Image image = blank_image(4, 4, {200, 100, 50, 255});
    image.at(0, 0) = {0, 0, 0, 255};
    Files files = changes;
    files.insert({{"lower.md3", write_model(legs())},
                  {"upper.md3", write_model(torso())},
                  {"head.md3", write_model(head)},
                  {"animation.cfg", config},
                  {"body.tga", write_image(image, "tga")}});
    return tiny_game(files);
}

Files with_changed_model(Files files, std::string_view name, const std::function<void(Model&)>& change) {
    Bytes& bytes = files.at(path_in(tiny_folder, name));
    Model model = read_model(bytes);
    change(model);
    fit_bounds(model);
    bytes = write_model(model);
    return files;
}

std::vector<Finding> findings_in(const fs::path& path, const Outfit& outfit) {
    Cache cache;
    const Content content = open_content({path}, cache, {}, {}, outfit.game);
    Loader loader(content, cache, {.pixels = false});
    std::vector<Finding> findings = check(loader, make_catalogue(content), outfit);
    std::ranges::move(check_content(loader), std::back_inserter(findings));
    put_in_order(findings);
    std::erase_if(findings, [](const Finding& one) {
        return one.code == "team-skins-missing" || one.code == "sounds-missing" || one.code == "hand-out-of-step";
    });
    return findings;
}

std::string listed(const std::vector<Finding>& findings) {
    std::vector<std::string> lines;
    std::ranges::transform(findings, std::back_inserter(lines), [](const Finding& one) {
        return fmt::format("{} {} {}", name_of(one.severity), one.code, file_name_of(one.file));
    });
    return join(lines, ", ");
}

void mend_in(const fs::path& path, const std::set<std::string, std::less<>>& also) {
    const auto loaded = load(path);
    Draft draft;
    Progress progress;
    const auto grey_icon = [](const Scene& scene) {
        return blank_image(64, 64, {static_cast<std::uint8_t>(scene.instances.size()), 9, 9, 255});
    };
    const Mended mended = mend_all(draft,
                                   {.request = loaded->request,
                                    .models = {loaded->main_figure.outfit.model},
                                    .also = also,
                                    .draw_icon = grey_icon},
                                   progress);
    EXPECT_THAT(mended.remarks, IsEmpty());
    save_files(plan_save(draft.unsaved(), loaded->request.roots, loaded->content).files, TempFolder() / "state");
}

}  // namespace md3::test
