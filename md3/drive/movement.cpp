#include "md3/drive/movement.h"

#include <numbers>
#include <utility>

namespace md3 {
namespace {

constexpr float jump_speed = 270;

constexpr float ladder_grip = 3000;  ///< As friction and as gain, so high that the velocity simply is the wish.
constexpr int least_jump = 10;
constexpr vec3 upward{0, 0, 1};

vec3 redirect(const vec3& velocity, const vec3& normal) {
    return glm::length(velocity) * unit(deflect(velocity, normal));
}

Look quantised(const Look& view) {
    constexpr float steepest_look = 16000 * 360.0F / 65536;
    return {grid_angle(view.yaw), std::clamp(arc(grid_angle(view.pitch)), -steepest_look, steepest_look)};
}

class Tick {
public:
    Tick(Mover& mover, const Course& course, const Controls& controls, float run_speed)
        : run_speed_(run_speed),
          mover_(mover),
          collision_(*course.collision),
          controls_(controls),
          origin_(mover.travel.origin),
          velocity_(mover.travel.velocity),
          first_fall_speed_(-velocity_.z),
          facing_(axes_of({mover.view.pitch, mover.view.yaw})[0]),
          level_(axes_of({.yaw = mover.view.yaw})[0]),
          right_(level_.y, -level_.x, 0) {}

    std::vector<Event> run() && {
        if (controls_.up < least_jump) mover_.jump_held = false;
        measure_depth();
        choose_posture();
        test_ground();
        if (is_dead() && mover_.on_ground) velocity_ = unit(velocity_) * std::max(glm::length(velocity_) - 20, 0.0F);
        drop_timers();
        mover_.at_ladder = !is_dead() && (swept(level_).flags & surface_flag::ladder) != 0;
        travel();
        if (controls_.gesture) events_.push_back(Event::gesture);
        test_ground();
        measure_depth();
        if (!is_dead()) work_weapon();
        mover_.pace = pace();
        count_steps();
        // The game sends whole numbers, and plays on with them: it is why a jump is higher at some frame rates.
        for (int i = 0; i < 3; ++i) velocity_[i] = std::nearbyint(velocity_[i]) + 0.0F;
        return std::move(events_);
    }

private:
    [[nodiscard]] bool is_dead() const { return mover_.posture == Posture::dead; }
    [[nodiscard]] bool is_on(std::uint32_t flag) const { return (mover_.floor & flag) != 0; }
    [[nodiscard]] bool skids() const { return is_on(surface_flag::slick) || mover_.is_thrown; }

    [[nodiscard]] Sweep swept(const vec3& by) const {
        return sweep(collision_, box_of(mover_.posture), origin_, origin_ + by);
    }
    [[nodiscard]] Slide slide(bool falls) const {
        return {collision_, box_of(mover_.posture), support_, falls, mover_.hold_timer > 0};
    }

    void measure_depth() {
        constexpr std::array<vec3, 3> heights{vec3(-23, 1, 26), vec3(-23, -6, 12), vec3(-23, -20, -16)};
        const vec3& points = heights[static_cast<std::size_t>(mover_.posture)];
        for (mover_.depth = 0;
             mover_.depth < 3 && lies_in(collision_, origin_ + points[mover_.depth] * upward, contents::liquid);)
            ++mover_.depth;
    }

    void choose_posture() {
        if (is_dead()) return;
        const bool held_down =
            mover_.posture == Posture::crouched && sweep(collision_, box_of(Posture::standing), origin_, origin_).stuck;
        mover_.posture = controls_.up < 0 || held_down ? Posture::crouched : Posture::standing;
    }

    void take_off() {
        mover_.took_off_backward = controls_.forward < 0;
        events_.push_back(Event::take_off);
    }

    void end_hop() {
        mover_.hopping = mover_.is_thrown = false;
        mover_.hold_timer = 0;
    }

    void test_ground() {
        const Sweep below = swept(-0.25F * upward);
        const bool was_on_ground = std::exchange(mover_.on_ground, false);
        support_.reset();
        if (!below.hit() || below.stuck) {
            if (was_on_ground && !swept(-64.0F * upward).hit()) take_off();
            return;
        }
        if (velocity_.z > 0 && glm::dot(velocity_, below.normal) > 10) return take_off();
        support_ = below.normal;
        mover_.floor = below.flags;
        mover_.on_ground = below.normal.z >= steepest_floor;
        if (mover_.on_ground && mover_.hopping) end_hop();
        if (!mover_.on_ground || was_on_ground) return;
        events_.push_back(Event::landing);
        mover_.step_counter = 0;
        if (first_fall_speed_ <= 200) return;
        mover_.hold_timer = 250;
        const float shock =
            0.0001F * first_fall_speed_ * first_fall_speed_ * (mover_.posture == Posture::crouched ? 2.0F : 1.0F);
        if (shock > 40 && !is_on(surface_flag::no_damage))
            events_.push_back(shock > 60 ? Event::far_landing : Event::hard_landing);
    }

    void drop_timers() {
        mover_.hold_timer -= tick_length;
        if (mover_.hold_timer <= 0) end_hop();
        events_.push_back(Event::timers_drop);
    }

    void apply_friction() {
        const float speed = mover_.on_ground ? glm::length(vec2(velocity_)) : glm::length(velocity_);
        if (speed < 1) {
            velocity_ *= upward;
            return;
        }
        float loss = mover_.on_ground && mover_.depth <= 1 && !skids() ? std::max(speed, 100.0F) * 6 * tick_seconds : 0;
        loss += speed * (static_cast<float>(mover_.depth) + (mover_.at_ladder ? ladder_grip : 0)) * tick_seconds;
        velocity_ *= std::max(speed - loss, 0.0F) / speed;
    }

    /// Scaled so that diagonals are no faster. `up` always counts in that, but moves only along `vertical`.
    [[nodiscard]] vec3 wish(const vec3& ahead, const vec3& aside, const vec3& vertical, int up) const {
        const vec3 keys(controls_.forward, controls_.right, up);
        const float largest = std::max({std::abs(keys.x), std::abs(keys.y), std::abs(keys.z)});
        return largest == 0
                   ? vec3(0)
                   : mat3(ahead, aside, vertical) * keys * (run_speed_ * largest / (full_push * glm::length(keys)));
    }

    void push(const vec3& wished, float cap, float gain) {
        const vec3 direction = unit(wished);
        const float speed = std::min(glm::length(wished), cap);
        velocity_ += direction * std::clamp(speed - glm::dot(velocity_, direction), 0.0F, gain * tick_seconds * speed);
    }

    void set_move_dir() {
        constexpr std::array<std::array<int, 3>, 3> by_signs{{{3, 4, 5}, {2, 0, 6}, {1, 0, 7}}};
        const auto side = [](int value) -> std::size_t { return value < 0 ? 0 : value == 0 ? 1 : 2; };
        int& direction = mover_.move_dir;
        if (controls_.forward != 0 || controls_.right != 0) {
            direction = by_signs[side(controls_.forward)][side(controls_.right)];
        } else if (direction == 2 || direction == 6) {
            direction = direction == 2 ? 1 : 7;
        }
    }

    [[nodiscard]] bool faces_bank() const {
        const vec3 spot = origin_ + 30.0F * level_ + 4.0F * upward;
        return mover_.depth == 2 && mover_.hold_timer == 0 && lies_in(collision_, spot, contents::solid) &&
               !lies_in(collision_, spot + 16.0F * upward, contents::stops_a_player);
    }

    void travel() {
        if (!mover_.hopping && faces_bank() && !is_dead()) {
            velocity_ = vec3(200.0F * vec2(facing_), 350);
            mover_.hopping = true;
            mover_.hold_timer = 2000;
        }
        if (mover_.hopping) return hop();
        const vec3 wished = wish(facing_, right_, upward, controls_.up);
        if (mover_.depth >= 2) return glide(wished == vec3(0) ? -60.0F * upward : wished, 4);
        if (mover_.at_ladder) return glide(wished, ladder_grip);
        if (mover_.on_ground && controls_.up >= least_jump && !mover_.jump_held) {
            mover_.jump_held = true;
            mover_.on_ground = false;
            support_.reset();
            velocity_.z = jump_speed;
            take_off();
            events_.push_back(Event::jump);
        }
        apply_friction();
        set_move_dir();
        mover_.on_ground ? walk(*support_) : fall();
    }

    void hop() {
        stepping_slide(slide(true), mover_.travel);
        velocity_.z -= gravity * tick_seconds;
        if (velocity_.z < 0) end_hop();
    }

    /// Swimming and climbing: any direction, and no gravity.
    void glide(const vec3& wished, float gain) {
        apply_friction();
        push(wished, run_speed_ / 2, gain);
        if (support_ && glm::dot(velocity_, *support_) < 0) velocity_ = redirect(velocity_, *support_);
        plain_slide(slide(false), mover_.travel);
    }

    void walk(const vec3& floor) {
        const float upright = mover_.depth == 1 ? run_speed_ * 5 / 6 : run_speed_;
        push(wish(unit(deflect(level_, floor)), unit(deflect(right_, floor)), vec3(0),
                  mover_.jump_held ? 0 : controls_.up),
             mover_.posture == Posture::crouched ? run_speed_ / 4 : upright, skids() ? 1 : 10);
        if (skids()) velocity_.z -= gravity * tick_seconds;
        velocity_ = redirect(velocity_, floor);
        if (vec2(velocity_) != vec2(0)) stepping_slide(slide(false), mover_.travel);
    }

    void fall() {
        push(wish(level_, right_, vec3(0), controls_.up), std::numeric_limits<float>::max(), 1);
        if (support_) velocity_ = deflect(velocity_, *support_);
        stepping_slide(slide(true), mover_.travel);
    }

    void work_weapon() {
        WeaponState& state = mover_.weapon_state;
        Milliseconds& timer = mover_.weapon_timer;
        const auto enter = [&](WeaponState next, Milliseconds lasting, Event event) {
            state = next;
            timer += lasting;
            events_.push_back(event);
        };
        if (timer > 0) timer -= tick_length;
        const bool may_change = state != WeaponState::lowering && (state != WeaponState::firing || timer <= 0);
        if (controls_.weapon != mover_.weapon && may_change)
            return enter(WeaponState::lowering, 200, Event::lower_weapon);
        if (timer > 0) return;
        if (state == WeaponState::lowering) {
            mover_.weapon = controls_.weapon;
            return enter(WeaponState::raising, 250, Event::raise_weapon);
        }
        if (state == WeaponState::raising) return enter(WeaponState::ready, 0, Event::weapon_ready);
        if (controls_.attack)
            return enter(WeaponState::firing, weapons.at(static_cast<std::size_t>(mover_.weapon - 1)).refire,
                         Event::shot);
        state = WeaponState::ready;
        timer = 0;
    }

    void count_steps() {
        if (!mover_.on_ground || mover_.pace == Pace::coasting) return;
        const bool is_crouched = mover_.posture == Posture::crouched;
        const int tenths = is_crouched ? 5 : mover_.pace == Pace::walk ? 3 : 4;
        const int before = mover_.step_counter;
        mover_.step_counter =
            mover_.pace == Pace::still ? 0 : (before + static_cast<int>(tick_length) * tenths / 10) % 256;
        const auto foot = [](int counter) { return (counter + 64) / 128 % 2; };
        if (mover_.pace == Pace::run && !is_crouched && !is_on(surface_flag::no_steps) &&
            foot(before) != foot(mover_.step_counter))
            events_.push_back(Event::footstep);
    }

    [[nodiscard]] Pace pace() const {
        const int push = std::max(std::abs(controls_.forward), std::abs(controls_.right));
        if (push == 0) return glm::length(vec2(velocity_)) < 5 ? Pace::still : Pace::coasting;
        return controls_.walk && push <= walking_push ? Pace::walk : Pace::run;
    }

    float run_speed_;
    Mover& mover_;
    const Collision& collision_;
    const Controls& controls_;
    vec3& origin_;
    vec3& velocity_;
    float first_fall_speed_;
    vec3 facing_, level_, right_;
    std::optional<vec3> support_;
    std::vector<Event> events_;
};

}  // namespace

Bounds box_of(Posture posture) {
    constexpr std::array<float, 3> tops{32, 16, -8};
    return {{-15, -15, -24}, {15, 15, tops[static_cast<std::size_t>(posture)]}};
}

std::vector<Event> move(Mover& mover, const Course& course, Controls controls, float run_speed) {
    if (mover.posture == Posture::dead) {
        controls = {};
    } else {
        mover.view = quantised(controls.view);
    }
    return Tick(mover, course, controls, run_speed).run();
}

Angles hand_sway(const Mover& mover, Milliseconds now) {
    const float speed = glm::length(vec2(mover.travel.velocity));
    const float bob =
        speed * std::abs(std::sin(std::numbers::pi_v<float> * static_cast<float>(mover.step_counter % 128) / 127));
    const float side = mover.step_counter >= 128 ? -1 : 1;
    const float drift = 0.01F * (speed + 40) * static_cast<float>(std::sin(static_cast<double>(now) / 1000));
    return {0.005F * bob + drift, 0.01F * side * bob + drift, 0.005F * side * bob + drift};
}

}  // namespace md3
