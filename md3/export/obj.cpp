#include "md3/export/obj.h"

#include <fmt/core.h>
#include "md3/content/main_image.h"
#include "md3/core/game_path.h"
#include "md3/files/output.h"
#include "md3/import/names.h"
#include "md3/import/source_model.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

class ObjWriter {
public:
    explicit ObjWriter(std::string_view name) : name_(name), prefix_(plain_name(stem_of(name), "model")) {
        files[name_] = fmt::format("mtllib {}.mtl\n", prefix_);
    }

    void add(const Part& part, const PlacedPart& placed, std::size_t index) {
        const Surface& surface = part.model()->surfaces[index];
        const FrameBlend frames = mesh_frames(*part.model(), placed.frames);
        const mat3 to_file = glm::transpose(rotation_to_game({}));
        std::string text =
            fmt::format("o {}\nusemtl {}\n", unique_name(plain_name(surface.name.text(), part.name), 48, objects_),
                        material_for(part.levels[0].surfaces[index]));
        const std::vector<vec3> positions = posed_vertices(surface, frames, placed.transform);
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const vec3 place = to_file * positions[i] / units_per_metre;
            const vec3 normal = unit(to_file * placed.transform.axes *
                                     glm::mix(normal_of(surface.frame(frames.old_frame)[i]),
                                              normal_of(surface.frame(frames.frame)[i]), frames.blend));
            const vec2 point = is_finite(vec3(surface.uvs[i], 0)) ? surface.uvs[i] : vec2(0);
            text += fmt::format("v {:.6f} {:.6f} {:.6f}\nvn {:.4f} {:.4f} {:.4f}\nvt {:.6f} {:.6f}\n", place.x, place.y,
                                place.z, normal.x, normal.y, normal.z, point.x, 1 - point.y);
        }
        // An OBJ's front is counter-clockwise.
        for (const auto& [a, b, c] : surface.triangles)
            text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", next_ + a, next_ + c, next_ + b);
        next_ += positions.size();
        files[name_] += text;
    }

    std::map<std::string, Bytes> files;  ///< By name.

private:
    const std::string& material_for(const MaterialBinding& binding) {
        const auto [entry, is_new] = materials_.try_emplace(binding.drawn.get());
        if (!is_new) return entry->second;
        const std::string& name = entry->second =
            unique_name(plain_name(stem_of(binding.material), "plain"), 48, material_names_);
        Bytes& library = files[prefix_ + ".mtl"] += fmt::format("newmtl {}\nKd 0.8 0.8 0.8\nKs 0 0 0\n", name);
        const Texture* texture = main_image(*binding.drawn).get();
        if (texture == nullptr) return name;
        Bytes image = portable_image(*texture, binding.record.get());
        const std::string file = fmt::format("{}_{}.{}", prefix_, name, is_png(image) ? "png" : "jpg");
        library += fmt::format("map_Kd {}\n", file);
        if (binding.drawn->shading.stages[0].alpha_test != AlphaTest::none) library += fmt::format("map_d {}\n", file);
        files[file] = std::move(image);
        return name;
    }

    std::string name_, prefix_;
    std::size_t next_ = 1;
    std::map<const Material*, std::string> materials_;
    std::set<std::string> objects_, material_names_;
};

}  // namespace

void write_obj(const Figure& figure, const FigurePose& pose, const fs::path& path, std::span<const fs::path> drawn_from,
               Overwrite overwrite) {
    ObjWriter writer(utf8_of(path.filename()));
    const std::vector<PlacedPart> placed = place_parts(figure, pose);
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Part& part = figure.parts[i];
        if (!part.model() || !placed[i].shown || !is_finite(placed[i].transform)) continue;
        for (std::size_t k = 0; k < part.model()->surfaces.size(); ++k) {
            if (!part.levels[0].surfaces[k].is_invisible() && !part.model()->surfaces[k].triangles.empty())
                writer.add(part, placed[i], k);
        }
    }
    std::vector<FileToSave> files;
    for (const auto& [name, bytes] : writer.files)
        require_output(files.emplace_back(FileToSave{path.parent_path() / disk_path(name), bytes}).path, drawn_from);
    save_outputs(files, overwrite);
}

}  // namespace md3
