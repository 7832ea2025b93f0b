#include "md3/format/bsp.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <type_traits>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/format/binary.h"

namespace md3 {
namespace {

constexpr std::int32_t quake3_map_version = 46;

struct BspLump {
    std::int32_t offset = 0, length = 0;
};

struct BspHeader {
    std::array<char, 4> magic{'I', 'B', 'S', 'P'};
    std::int32_t version = quake3_map_version;
    std::array<BspLump, 17> lumps{};
};

static_assert(sizeof(BspVertex) == 44 && sizeof(BspSurface) == 104 && sizeof(BspLeaf) == 48 && sizeof(BspModel) == 40);

/// Visits each lump that is a plain list of records. `SomeBsp` is `Bsp` or `const Bsp`.
template <typename SomeBsp, typename Visit>
void for_each_lump(SomeBsp& bsp, Visit visit) {
    visit(1, bsp.materials, "the materials");
    visit(2, bsp.planes, "the planes");
    visit(3, bsp.nodes, "the nodes");
    visit(4, bsp.leaves, "the leaves");
    visit(5, bsp.leaf_surfaces, "the leaves' surfaces");
    visit(6, bsp.leaf_brushes, "the leaves' brushes");
    visit(7, bsp.models, "the models");
    visit(8, bsp.brushes, "the brushes");
    visit(9, bsp.sides, "the brushes' sides");
    visit(10, bsp.vertices, "the vertices");
    visit(11, bsp.indices, "the indices");
    visit(12, bsp.fogs, "the fogs");
    visit(13, bsp.surfaces, "the surfaces");
    visit(14, bsp.lightmaps, "the lightmaps");
    visit(15, bsp.light_grid, "the light grid");
}

/// Names the game that wrote a map which starts so, or nothing.
std::string_view other_game_of(std::string_view magic, const glm::ivec2& words) {
    if (words.x == 29 || magic == "BSP2") return "Quake";
    if (words.x == 30) return "Half-Life";
    if (magic == "VBSP") return "a game on the Source engine";
    if (magic == "RBSP") return "Jedi Knight or Soldier of Fortune II";
    if (magic == "FBSP") return "Warsow";
    if (magic == "IBSP" && words.y == 38) return "Quake 2";
    return magic == "IBSP" && words.y == 47 ? "Wolfenstein or Quake Live" : "";
}

void require_quake3_map(std::string_view bytes) {
    const auto words = BinaryReader(bytes).record<glm::ivec2>(0, "the header");
    if (const std::string_view game = other_game_of(bytes.substr(0, 4), words); !game.empty())
        fail("it is a map of {}; md3lab reads those of Quake 3 (IBSP, version 46)", game);
    if (words.y != quake3_map_version) fail("at byte 4: the version is {}, and a Quake 3 map's is 46", words.y);
}

std::vector<Entity> read_entities(const std::string& text) {
    std::vector<Entity> entities;
    std::vector<std::string> pair;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '{') {
            entities.emplace_back();
            pair.clear();
        }
        if (text[at] != '"') continue;
        const std::size_t end = text.find('"', at + 1);
        if (end == std::string::npos || entities.empty())
            fail("at byte {} of the entities: a quoted word is not closed, or lies outside any entity", at);
        pair.push_back(text.substr(at + 1, end - at - 1));
        at = end;
        if (pair.size() < 2) continue;
        entities.back().values.insert_or_assign(lower(pair[0]), pair[1]);
        pair.clear();
    }
    if (entities.size() > limit::map_entities)
        fail("it has {} entities, and the limit is {}", entities.size(), limit::map_entities);
    entities.resize(std::max<std::size_t>(entities.size(), 1));
    return entities;
}

/// Checks the references of one kind of record.
class References {
public:
    explicit References(std::string_view owner) : owner_(owner) {}

    /// Goes on to the next record.
    void next() { ++record_; }

    void require_index(std::size_t index, std::size_t count, std::string_view what) const {
        if (index >= count) fail("{} {}: it names {} {}, and there are {}", owner_, record_, what, index, count);
    }

    /// Ranges may overlap, so their sum is limited too.
    void require_range(const BspRange& range, std::size_t count, std::string_view what) {
        if (range.count > 0) require_index(std::size_t{range.first} + range.count - 1, count, what);
        named_ += range.count;
        if (named_ > limit::map_records)
            fail("{} {}: the limit is {} references in all", owner_, record_, limit::map_records);
    }

private:
    std::string_view owner_;
    std::size_t record_ = 0, named_ = 0;
};

bool is_within_a_map(const vec3& point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), vec3(limit::map_reach)));
}

/// Map compilers leave junk in the attributes that a surface does not use.
void tidy_numbers(Bsp& bsp) {
    const auto tidy = [](auto& vector) {
        for (int i = 0; i < vector.length(); ++i) vector[i] = std::isfinite(vector[i]) ? vector[i] : 0;
    };
    for (BspVertex& vertex : bsp.vertices) {
        if (!is_within_a_map(vertex.position))
            fail("vertex {}: it lies over {} units out, or is no number", &vertex - bsp.vertices.data(),
                 limit::map_reach);
        tidy(vertex.st);
        tidy(vertex.lightmap_st);
        tidy(vertex.normal);
    }
    for (BspSurface& surface : bsp.surfaces) tidy(surface.normal);
    for (const BspPlane& plane : bsp.planes) {
        if (!is_within_a_map(plane.normal) || !is_within_a_map(vec3(plane.distance)))
            fail("plane {}: it lies over {} units out, or is no number", &plane - bsp.planes.data(), limit::map_reach);
    }
    if (!is_within_a_map(bsp.models[0].bounds.minimum) || !is_within_a_map(bsp.models[0].bounds.maximum))
        fail("model 0: its bounds lie over {} units out, or are no numbers", limit::map_reach);
}

void require_tree(const Bsp& bsp) {
    References nodes("node");
    std::vector<bool> has_parent(bsp.nodes.size());
    has_parent[0] = true;
    for (const BspNode& node : bsp.nodes) {
        nodes.require_index(node.plane, bsp.planes.size(), "plane");
        for (const std::int32_t child : node.children) {
            const auto index = static_cast<std::size_t>(child < 0 ? -1 - child : child);
            nodes.require_index(index, child < 0 ? bsp.leaves.size() : bsp.nodes.size(), child < 0 ? "leaf" : "node");
            if (child < 0) continue;
            if (has_parent[index]) fail("node {}: it is reached twice, so the nodes are no tree", index);
            has_parent[index] = true;
        }
        nodes.next();
    }
    References leaves("leaf");
    for (const BspLeaf& leaf : bsp.leaves) {
        leaves.require_range(leaf.surfaces, bsp.leaf_surfaces.size(), "leaf surface");
        leaves.require_range(leaf.brushes, bsp.leaf_brushes.size(), "leaf brush");
        for (const std::uint32_t surface : leaf.surfaces.in(bsp.leaf_surfaces))
            leaves.require_index(surface, bsp.surfaces.size(), "surface");
        for (const std::uint32_t brush : leaf.brushes.in(bsp.leaf_brushes))
            leaves.require_index(brush, bsp.brushes.size(), "brush");
        leaves.next();
    }
    References models("model");
    for (const BspModel& model : bsp.models) {
        models.require_range(model.surfaces, bsp.surfaces.size(), "surface");
        models.require_range(model.brushes, bsp.brushes.size(), "brush");
        models.next();
    }
}

void require_brushes(const Bsp& bsp) {
    References brushes("brush");
    for (const BspBrush& brush : bsp.brushes) {
        brushes.require_index(brush.material, bsp.materials.size(), "material");
        brushes.require_range(brush.sides, bsp.sides.size(), "side");
        for (const BspSide& side : brush.sides.in(bsp.sides)) {
            brushes.require_index(side.plane, bsp.planes.size(), "plane");
            brushes.require_index(side.material, bsp.materials.size(), "material");
        }
        brushes.next();
    }
    References fogs("fog");
    for (const BspFog& fog : bsp.fogs) {
        fogs.require_index(fog.brush, bsp.brushes.size(), "brush");
        if (fog.visible_side >= 0)
            fogs.require_index(static_cast<std::size_t>(fog.visible_side), bsp.brushes[fog.brush].sides.count, "side");
        fogs.next();
    }
}

void require_surfaces(const Bsp& bsp) {
    constexpr std::uint32_t widest_patch = 65;
    References surfaces("surface");
    for (const BspSurface& surface : bsp.surfaces) {
        const auto number = &surface - bsp.surfaces.data();
        if (surface.kind < BspSurface::Kind::planar || surface.kind > BspSurface::Kind::flare)
            fail("surface {}: there is no type {}", number, static_cast<int>(surface.kind));
        surfaces.require_index(surface.material, bsp.materials.size(), "material");
        surfaces.require_range(surface.vertices, bsp.vertices.size(), "vertex");
        surfaces.require_range(surface.indices, bsp.indices.size(), "index");
        const auto fits = [](std::uint32_t side) { return side >= 3 && side <= widest_patch && side % 2 == 1; };
        if (surface.kind != BspSurface::Kind::patch) {
            for (const std::uint32_t index : surface.indices.in(bsp.indices))
                surfaces.require_index(index, surface.vertices.count, "vertex");
        } else if (!fits(surface.patch_width) || !fits(surface.patch_height) ||
                   surface.patch_width * surface.patch_height > surface.vertices.count) {
            fail("surface {}: a patch of {} x {} cannot be made of {} vertices", number, surface.patch_width,
                 surface.patch_height, surface.vertices.count);
        }
        surfaces.next();
    }
}

}  // namespace

std::string_view Entity::text(std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? std::string_view() : found->second;
}

float Entity::number(std::string_view key, float otherwise) const {
    return text(key).empty() ? otherwise : std::clamp(leading_float(text(key)), -limit::map_reach, limit::map_reach);
}

vec3 Entity::vector(std::string_view key, const vec3& otherwise) const {
    std::vector<std::string> words = split(text(key), ' ');
    std::erase(words, "");
    if (words.size() < 3) return otherwise;
    return glm::clamp(vec3(leading_float(words[0]), leading_float(words[1]), leading_float(words[2])),
                      -limit::map_reach, limit::map_reach);
}

bool Entity::has_flag(unsigned flag) const {
    return (static_cast<unsigned>(leading_int(text("spawnflags"))) & flag) != 0;
}

Bsp read_bsp(std::string_view bytes) {
    require_quake3_map(bytes);
    BinaryReader reader(bytes);
    const auto header = reader.record<BspHeader>(0, "the header");
    Bsp bsp;
    const std::vector<char> text = reader.records<char>(header.lumps[0].offset, header.lumps[0].length, "the entities");
    bsp.entities = read_entities({text.begin(), std::ranges::find(text, '\0')});
    for_each_lump(bsp, [&]<typename T>(std::size_t index, std::vector<T>& list, std::string_view what) {
        const auto [offset, length] = header.lumps.at(index);
        constexpr auto each = static_cast<std::int32_t>(sizeof(T));
        const bool may_be_partial = std::is_same_v<T, BspLightmap> || std::is_same_v<T, BspGridPoint>;
        if (length % each != 0 && !may_be_partial) fail("at byte {}, {}: the last record is cut short", offset, what);
        list = reader.records<T>(offset, length / each, what);
    });
    if (const BspLump& lump = header.lumps.back(); lump.length > 0) {
        const auto size = reader.record<glm::ivec2>(lump.offset, "the visibility");
        bsp.visibility = reader.records<std::uint8_t>(lump.offset + std::int64_t{8}, std::int64_t{size.x} * size.y,
                                                      "the visibility");
        bsp.visibility_row_bytes = static_cast<std::uint32_t>(std::max(size.y, 0));
    }
    if (bsp.models.empty() || bsp.nodes.empty()) fail("it has no world, so it is no compiled map");
    tidy_numbers(bsp);
    require_tree(bsp);
    require_brushes(bsp);
    require_surfaces(bsp);
    return bsp;
}

Bytes write_bsp(const Bsp& bsp) {
    BspHeader header;
    Bytes bytes(sizeof(header), '\0');
    const auto add = [&](std::size_t index, const auto& list, std::string_view = {}) {
        const std::int32_t offset = append_block(bytes, list);
        header.lumps.at(index) = {offset, count_of(bytes) - offset};
        bytes.resize((bytes.size() + 3) / 4 * 4);
    };
    std::string text;
    for (const Entity& entity : bsp.entities) {
        text += "{\n";
        for (const auto& [key, value] : entity.values) text += fmt::format("\"{}\" \"{}\"\n", key, value);
        text += "}\n";
    }
    text += '\0';
    add(0, std::vector(text.begin(), text.end()));
    for_each_lump(bsp, add);
    if (!bsp.visibility.empty()) {
        header.lumps.back() = {count_of(bytes), 8 + count_of(bsp.visibility)};
        append_record(bytes, glm::ivec2(bsp.visibility.size() / bsp.visibility_row_bytes, bsp.visibility_row_bytes));
        append_block(bytes, bsp.visibility);
    }
    Bytes start;
    append_record(start, header);
    return bytes.replace(0, start.size(), start);
}

const BspModel* inline_model(const Bsp& bsp, const Entity& entity) {
    const std::string_view name = entity.text("model");
    const int index = name.starts_with('*') ? leading_int(name.substr(1)) : 0;
    return index > 0 && index < count_of(bsp.models) ? &bsp.models[static_cast<std::size_t>(index)] : nullptr;
}

}  // namespace md3
