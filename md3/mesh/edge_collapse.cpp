#include "md3/mesh/edge_collapse.h"

#include <algorithm>
#include <optional>
#include <queue>
#include <utility>

#include "md3/mesh/quadric.h"

namespace md3 {
namespace {

constexpr float never = std::numeric_limits<float>::max();

float squared(const auto& vector) {
    return glm::dot(vector, vector);
}

float difference(const WedgeLook& a, const WedgeLook& b) {
    return squared(a.normal - b.normal) + squared(a.colour - b.colour) + squared(a.uv - b.uv);
}

WedgeLook blend(const WedgeLook& a, const WedgeLook& b, const WedgeLook& c, const vec3& weights) {
    const auto mixed = [&](auto member) {
        return a.*member * weights.x + b.*member * weights.y + c.*member * weights.z;
    };
    return {mixed(&WedgeLook::normal), mixed(&WedgeLook::colour), mixed(&WedgeLook::uv)};
}

/// The best thing to do at one point: to move it onto the point `to`, or else to replace its wedge `from` by `to`.
struct CollapseStep {
    float harm = never;  ///< The error, divided by what it saves.
    std::uint32_t to = 0;
    std::optional<std::uint32_t> from;
};

struct PointState {
    std::array<Quadric, 2> quadrics;
    std::vector<std::uint32_t> triangles;
    CollapseStep step;
    bool is_fixed = false;
    bool is_stale = false;  ///< Its neighbourhood has changed since `step` was chosen.
};

/// One of the triangles round a point, with the wedge on that point first.
struct FanTriangle {
    std::uint32_t index = 0;
    Triangle wedges{}, points{};

    [[nodiscard]] bool has(std::uint32_t point) const { return points[1] == point || points[2] == point; }
    [[nodiscard]] std::uint32_t wedge_on(std::uint32_t point) const { return wedges[points[1] == point ? 1 : 2]; }
};

class Collapser {
public:
    Collapser(CollapsibleMesh& mesh, const Simplification& goal, float farthest)
        : mesh_(mesh),
          goal_(goal),
          farthest_(farthest),
          states_(mesh.points.size()),
          uses_(mesh.wedges.size()),
          is_gone_(mesh.triangles.size()),
          triangles_left_(mesh.triangles.size()) {
        for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
            cost_ += cost_of(mesh.triangles[i][0]).triangle;
            for (const std::uint32_t wedge : mesh.triangles[i]) {
                states_[mesh.wedges[wedge].point].triangles.push_back(i);
                count_use(wedge, 1);
            }
        }
        for (std::uint32_t point = 0; point < states_.size(); ++point) add_quadrics(point);
    }

    void run() {
        for (std::uint32_t point = 0; point < states_.size(); ++point) choose_step(point);
        while (cost_ > goal_.budget && !queue_.empty()) {
            const auto [harm, point] = queue_.top();
            queue_.pop();
            const PointState& state = states_[point];
            if (harm != state.step.harm || state.triangles.empty()) continue;
            level_ = std::max(level_, harm);
            if (!state.is_stale) take_step(point);
            choose_step(point);
        }
        std::vector<Triangle> left;
        for (std::size_t i = 0; i < is_gone_.size(); ++i) {
            if (!is_gone_[i]) left.push_back(mesh_.triangles[i]);
        }
        mesh_.triangles = std::move(left);
    }

private:
    [[nodiscard]] MeshCost cost_of(std::uint32_t wedge) const { return goal_.cost_of(mesh_.wedges[wedge].mesh); }

    void count_use(std::uint32_t wedge, int change) {
        if (uses_[wedge] == 0 || uses_[wedge] + change == 0)
            cost_ += change * static_cast<double>(cost_of(wedge).vertex);
        uses_[wedge] += change;
    }

    void gather_fan(std::uint32_t point) {
        fan_.clear();
        for (const std::uint32_t index : states_[point].triangles) {
            FanTriangle one{index, mesh_.triangles[index]};
            while (mesh_.wedges[one.wedges[0]].point != point)
                one.wedges = {one.wedges[1], one.wedges[2], one.wedges[0]};
            for (std::size_t k = 0; k < 3; ++k) one.points[k] = mesh_.wedges[one.wedges[k]].point;
            fan_.push_back(one);
        }
    }

    /// The triangle's area normal in that pose, with its first corner on `point`.
    [[nodiscard]] vec3 normal_of(const FanTriangle& one, std::uint32_t point, std::size_t pose) const {
        const vec3& corner = mesh_.points[point][pose];
        return glm::cross(mesh_.points[one.points[1]][pose] - corner, mesh_.points[one.points[2]][pose] - corner) /
               2.0F;
    }

    /// How strongly the edge to that corner holds its line, as a width. It is infinite for an edge that must stay.
    [[nodiscard]] float edge_weight(const FanTriangle& one, std::size_t corner) const {
        constexpr float outline = 1.5F;
        constexpr float colour_border = 0.7F;
        constexpr float uv_seam = 0.15F;
        constexpr float knife_edge_cosine = -0.3F;
        const auto other = std::ranges::find_if(
            fan_, [&](const FanTriangle& next) { return next.points[3 - corner] == one.points[corner]; });
        if (other == fan_.end()) return goal_.edges == OpenEdges::stay ? never : outline;
        if (glm::dot(unit(normal_of(one, one.points[0], 0)), unit(normal_of(*other, one.points[0], 0))) <
            knife_edge_cosine)
            return outline;
        const Wedge& own = mesh_.wedges[one.wedges[0]];
        const Wedge& across = mesh_.wedges[other->wedges[0]];
        if (own.mesh != across.mesh || own.look.colour != across.look.colour) return colour_border;
        return own.look.uv != across.look.uv ? uv_seam : 0;
    }

    void add_quadrics(std::uint32_t point) {
        gather_fan(point);
        PointState& state = states_[point];
        state.is_fixed =
            std::ranges::all_of(fan_, [&](const FanTriangle& one) { return cost_of(one.wedges[0]).is_free(); });
        for (const FanTriangle& one : fan_) {
            const float importance = cost_of(one.wedges[0]).importance / 2;
            const std::array weights{0.0F, edge_weight(one, 1), edge_weight(one, 2)};
            state.is_fixed = state.is_fixed || std::ranges::max(weights) == never;
            for (std::size_t pose = 0; pose < 2 && !state.is_fixed; ++pose) {
                const vec3& place = mesh_.points[point][pose];
                const vec3 normal = normal_of(one, point, pose);
                state.quadrics[pose] += Quadric::of_plane(unit(normal), place, importance * glm::length(normal) / 3);
                for (const std::size_t corner : {1U, 2U}) {
                    const vec3 edge = mesh_.points[one.points[corner]][pose] - place;
                    if (weights[corner] > 0)
                        state.quadrics[pose] += Quadric::of_plane(unit(glm::cross(edge, normal)), place,
                                                                  importance * weights[corner] * glm::length(edge) / 2);
                }
            }
        }
    }

    /// Returns the wedge on `to` with which a wedge of the fan's middle is merged: the one along an edge that they
    /// share.
    [[nodiscard]] std::optional<std::uint32_t> partner_of(std::uint32_t wedge, std::uint32_t to) const {
        for (const FanTriangle& one : fan_) {
            if (one.wedges[0] == wedge && one.has(to)) return one.wedge_on(to);
        }
        return std::nullopt;
    }

    /// A wedge without a partner moves by itself, and needs a vertex of its own mesh at `to` whose motion it can take.
    [[nodiscard]] std::optional<std::uint32_t> carrier_for(std::uint32_t wedge, std::uint32_t to) const {
        for (const std::uint32_t index : states_[to].triangles) {
            for (const std::uint32_t corner : mesh_.triangles[index]) {
                const Wedge& other = mesh_.wedges[corner];
                if (other.point == to && other.mesh == mesh_.wedges[wedge].mesh) return other.carrier;
            }
        }
        return std::nullopt;
    }

    /// The error in a triangle whose first corner moves to `to` and gets that look: how far the look is from what the
    /// triangle's own gradient gives there, and whether it folds over.
    [[nodiscard]] float error_in(const FanTriangle& one, std::uint32_t to, const WedgeLook& look) const {
        constexpr float fold_error = 3;
        constexpr float fold_cosine = 0.2F;
        constexpr float length_error = 1e-4F;  // Of equally harmless steps, the shortest leaves the evenest mesh.
        const vec3 before = normal_of(one, one.points[0], 0);
        const vec3 after = normal_of(one, to, 0);
        const float old_area = glm::length(before);
        const float new_area = glm::length(after);
        const vec3& place = mesh_.points[one.points[0]][0];
        const vec3 move = mesh_.points[to][0] - place;
        const WedgeLook& a = mesh_.wedges[one.wedges[0]].look;
        const WedgeLook& b = mesh_.wedges[one.wedges[1]].look;
        const WedgeLook& c = mesh_.wedges[one.wedges[2]].look;
        // A sliver's gradient says nothing about what lies beside it.
        float error = difference(look, a) + difference(look, b) + difference(look, c);
        if (old_area > 1e-9F) {
            const vec3 dual = before / (2 * old_area * old_area);
            const vec2 along(glm::dot(glm::cross(move, mesh_.points[one.points[2]][0] - place), dual),
                             glm::dot(glm::cross(mesh_.points[one.points[1]][0] - place, move), dual));
            error = std::min(error, difference(look, blend(a, b, c, vec3(1 - along.x - along.y, along))));
        }
        const bool folds = glm::dot(before, after) < fold_cosine * old_area * new_area;
        if (folds && goal_.edges == OpenEdges::stay) return never;
        return (old_area + new_area) / 2 * (error / 6 + length_error * squared(move)) +
               (folds ? fold_error * new_area : 0);
    }

    [[nodiscard]] float harm_of_move(std::uint32_t point, std::uint32_t to) const {
        const std::array<Quadric, 2>& quadrics = states_[point].quadrics;
        double error = quadrics[0].error_at(mesh_.points[to][0]) + quadrics[1].error_at(mesh_.points[to][1]);
        if (error > static_cast<double>(farthest_) * farthest_ * (quadrics[0].weight + quadrics[1].weight))
            return never;
        float saving = 0;
        std::size_t lost = 0;
        for (const FanTriangle& one : fan_) {
            const MeshCost cost = cost_of(one.wedges[0]);
            const std::optional<std::uint32_t> partner = partner_of(one.wedges[0], to);
            if (partner) saving += cost.vertex / static_cast<float>(uses_[one.wedges[0]]);
            if (one.has(to)) {
                saving += cost.triangle;
                ++lost;
                continue;
            }
            const float own = error_in(one, to, mesh_.wedges[partner.value_or(one.wedges[0])].look);
            if (own == never || (!partner && !carrier_for(one.wedges[0], to))) return never;
            error += cost.importance * own;
        }
        return saving > 0 && lost < triangles_left_ ? static_cast<float>(error / saving) : never;
    }

    /// Returns the wedges in the middle of the fan, with the area round each.
    [[nodiscard]] std::vector<std::pair<std::uint32_t, float>> wedge_areas() const {
        std::vector<std::pair<std::uint32_t, float>> areas;
        for (const FanTriangle& one : fan_) {
            const auto known = std::ranges::find(areas, one.wedges[0], [](const auto& pair) { return pair.first; });
            (known != areas.end() ? *known : areas.emplace_back(one.wedges[0], 1e-9F)).second +=
                glm::length(normal_of(one, one.points[0], 0));
        }
        return areas;
    }

    /// Finds the two wedges that differ only in their normals, and least so.
    [[nodiscard]] CollapseStep best_smoothing() const {
        CollapseStep best;
        if (std::ranges::all_of(fan_, [&](const FanTriangle& one) { return one.wedges[0] == fan_[0].wedges[0]; }))
            return best;
        const auto areas = wedge_areas();
        for (const auto& [from, from_area] : areas) {
            for (const auto& [to, to_area] : areas) {
                const Wedge& a = mesh_.wedges[from];
                const Wedge& b = mesh_.wedges[to];
                const MeshCost cost = cost_of(from);
                if (from <= to || cost.vertex == 0 || a.mesh != b.mesh || a.look.uv != b.look.uv ||
                    a.look.colour != b.look.colour)
                    continue;
                const float harm = cost.importance * from_area * to_area / (from_area + to_area) *
                                   difference(a.look, b.look) / 3 / cost.vertex;
                if (harm < best.harm) best = {harm, to, from};
            }
        }
        return best;
    }

    void choose_step(std::uint32_t point) {
        constexpr std::size_t most_tried = 12;  // The middle of a disc can have thousands of neighbours.
        PointState& state = states_[point];
        state.is_stale = false;
        state.step = {};
        if (state.is_fixed) return;
        gather_fan(point);
        state.step = best_smoothing();
        std::array<std::uint32_t, most_tried> tried{};
        std::size_t count = 0;
        for (std::size_t i = 0; i < 2 * fan_.size() && count < most_tried; ++i) {
            const std::uint32_t to = fan_[i / 2].points[1 + i % 2];
            if (std::ranges::count(std::span(tried).first(count), to) > 0) continue;
            tried[count++] = to;
            if (const float harm = harm_of_move(point, to); harm < state.step.harm) state.step = {harm, to};
        }
        if (state.step.harm < never) queue_.emplace(state.step.harm, point);
    }

    /// Its step is chosen again once the harm of the steps that are being taken has doubled, or sooner if its turn
    /// comes.
    void make_stale(std::uint32_t point) {
        PointState& state = states_[point];
        if (std::exchange(state.is_stale, true) || state.step.harm <= 2 * level_) return;
        state.step.harm = 2 * level_;
        queue_.emplace(state.step.harm, point);
    }

    void replace_wedge(const FanTriangle& one, std::uint32_t wedge) {
        count_use(wedge, 1);
        count_use(one.wedges[0], -1);
        std::ranges::replace(mesh_.triangles[one.index], one.wedges[0], wedge);
    }

    void smooth(std::uint32_t from, std::uint32_t to) {
        vec3 normal(0);
        vec3 look(0);
        for (const auto& [wedge, area] : wedge_areas()) {
            if (wedge != from && wedge != to) continue;
            normal += area * mesh_.wedges[wedge].normal;
            look += area * mesh_.wedges[wedge].look.normal;
        }
        Wedge& kept = mesh_.wedges[to];
        kept.normal = unit(normal);
        kept.look.normal = unit(look) * glm::length(kept.look.normal);
        for (const FanTriangle& one : fan_) {
            if (one.wedges[0] == from) replace_wedge(one, to);
        }
    }

    void move(std::uint32_t point, std::uint32_t to) {
        for (const FanTriangle& one : fan_) {
            if (one.has(to)) continue;
            if (const std::optional<std::uint32_t> partner = partner_of(one.wedges[0], to)) {
                replace_wedge(one, *partner);
            } else if (Wedge& wedge = mesh_.wedges[one.wedges[0]]; wedge.point != to) {
                wedge.carrier = carrier_for(one.wedges[0], to).value_or(wedge.carrier);
                wedge.point = to;
            }
            states_[to].triangles.push_back(one.index);
        }
        for (const FanTriangle& one : fan_) {
            if (!one.has(to)) continue;
            is_gone_[one.index] = true;
            --triangles_left_;
            cost_ -= cost_of(one.wedges[0]).triangle;
            for (const std::uint32_t wedge : one.wedges) count_use(wedge, -1);
            for (const std::size_t corner : {1U, 2U}) std::erase(states_[one.points[corner]].triangles, one.index);
        }
        for (std::size_t pose = 0; pose < 2; ++pose) states_[to].quadrics[pose] += states_[point].quadrics[pose];
        states_[point].triangles = {};
    }

    void take_step(std::uint32_t point) {
        gather_fan(point);
        const CollapseStep step = states_[point].step;
        // A change at the far point's other neighbours may have taken away what this step needs.
        if (!step.from && harm_of_move(point, step.to) == never) return;
        step.from ? smooth(*step.from, step.to) : move(point, step.to);
        for (const FanTriangle& one : fan_) {
            make_stale(one.points[1]);
            make_stale(one.points[2]);
        }
    }

    using QueueEntry = std::pair<float, std::uint32_t>;

    CollapsibleMesh& mesh_;
    const Simplification& goal_;
    float farthest_;
    std::vector<PointState> states_;
    std::vector<int> uses_;  ///< For each wedge, how many triangles have it.
    std::vector<bool> is_gone_;
    std::size_t triangles_left_;
    double cost_ = 0;
    float level_ = 0;  ///< The greatest harm of any step so far.
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue_;
    std::vector<FanTriangle> fan_;  ///< The triangles round the point that is being looked at.
};

}  // namespace

void collapse_edges(CollapsibleMesh& mesh, const Simplification& goal, float farthest) {
    Collapser(mesh, goal, farthest).run();
}

}  // namespace md3
