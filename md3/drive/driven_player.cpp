#include "md3/drive/driven_player.h"

#include <utility>

#include "md3/core/text.h"
#include "md3/format/row_names.h"

namespace md3 {
namespace {

constexpr std::array<Channel, 2> clocked_parts{Channel::legs, Channel::torso};

enum class Medium { ground, air, water, ladder };

class ClockedFigure : public AnimationPlayer {
public:
    ClockedFigure(DrivenPlayer& character, const Figure& figure) : character_(character), figure_(figure) {}

    [[nodiscard]] std::optional<Milliseconds> length(Channel part, std::string_view name) const override {
        const Animation* found = find_animation(figure_.animations, name, part);
        return found != nullptr && !found->stand_in ? std::optional(found->duration()) : std::nullopt;
    }
    void play(Channel part, const Play& play) override {
        character_.clocks[part == Channel::torso ? 1 : 0].play = play;
    }

private:
    DrivenPlayer& character_;
    const Figure& figure_;
};

Medium medium_of(const Mover& mover) {
    if (mover.on_ground) return Medium::ground;
    if (mover.depth >= 2) return Medium::water;
    return mover.at_ladder ? Medium::ladder : Medium::air;
}

void set_inputs(DrivenPlayer& character, const Controls& controls) {
    const Mover& mover = character.mover;
    const auto number = [](auto value) { return static_cast<std::size_t>(value); };
    const std::array values{number(mover.pace),
                            number(controls.forward < 0),
                            number(mover.posture),
                            number(medium_of(mover)),
                            number(mover.took_off_backward),
                            number(mover.weapon_state),
                            number(mover.weapon == gauntlet),
                            number(character.deaths % 3)};
    std::vector<std::size_t>& inputs = character.mediator.inputs;
    std::ranges::fill(std::ranges::copy(values, inputs.begin()).out, inputs.end(), 0);
    for (const auto& [input, value] : character.held_inputs) inputs[input] = value;
}

void hold_input(DrivenPlayer& character, std::string_view order) {
    const std::vector<Input>& inputs = character.mediator.rules->inputs;
    const auto input = std::ranges::find(inputs, order.substr(0, order.find('=')), &Input::name);
    if (input == inputs.end()) return;
    const auto index = static_cast<std::size_t>(input - inputs.begin());
    const auto value = std::ranges::find(input->values, order.substr(order.find('=') + 1));
    character.held_inputs.erase(index);
    if (value != input->values.end())
        character.held_inputs[index] = static_cast<std::size_t>(value - input->values.begin());
}

void place_at(DrivenPlayer& character, const vec3& origin, float yaw) {
    character.mover = {.travel = {origin}, .view = {yaw}};
    character.origin_before = origin;
    character.eased_height = origin.z;
    character.swing = swing_facing({yaw});
    character.angles = character.angles_before = {{.yaw = yaw}, {.yaw = yaw}, {.yaw = yaw}};
    character.climbing = false;
}

void mediate(DrivenPlayer& character, const World& world, AnimationPlayer& player, const std::vector<Event>& events,
             const Game& game, History* history) {
    constexpr std::array<std::string_view, 9> actions{"jump",  "land",  "",       "taunt",       "drop",
                                                      "raise", "ready", "attack", "land-heavily"};
    Mediator& mediator = character.mediator;
    for (const Event event : events) {
        if (event > Event::far_landing) continue;  // These are only heard.
        if (event == Event::far_landing && !game.has(Capability::heavy_landing)) continue;
        if (event == Event::timers_drop) pass_time(mediator, player, tick_length);
        if (event == Event::shot) character.last_shot = mediator.now;
        const bool is_granted = request(mediator, player, actions[static_cast<std::size_t>(event)], history);
        if (event == Event::gesture && is_granted) character.voice.sounds.emplace_back("taunt");
    }
    const Medium medium = medium_of(character.mover);
    const bool climbed = std::exchange(character.climbing, world.mended_ladder && medium == Medium::ladder);
    // A climb plays at its own rate at the ladder's top speed.
    if (character.climbing)
        request(mediator, player, "climb", history, character.mover.travel.velocity.z / (game.run_speed / 2));
    if (climbed && medium == Medium::air) request(mediator, player, "fall", history);
    update(mediator, player, history);
}

Animation animation_on(const DrivenPlayer& character, const Figure& figure, std::size_t index) {
    const RatedClock& rated = character.clocks[index];
    const bool shuffles = rated.play.animation == row_name::legs_idle && character.swing.legs_yaw.moving;
    Animation animation =
        animation_or_default(figure, shuffles ? row_name::legs_turn : rated.play.animation, clocked_parts[index]);
    if (rated.play.looping) animation.loop = *rated.play.looping ? animation.count : 0;
    animation.backward = animation.backward != rated.backward;
    return animation;
}

void run_clock(DrivenPlayer& character, const Figure& figure, std::size_t index) {
    RatedClock& rated = character.clocks[index];
    const bool turns_round = rated.play.rate != 0 && (rated.play.rate < 0) != rated.backward;
    rated.backward = rated.backward != turns_round;
    const Animation animation = animation_on(character, figure, index);
    const auto now = static_cast<Milliseconds>(rated.time);
    if (turns_round && rated.clock.animation == animation.name && rated.clock.toggle == rated.play.toggle) {
        // It goes back the way it came, from where it is.
        const Milliseconds whole = animation.duration();
        const Milliseconds played = std::max<Milliseconds>(now - rated.clock.start, 0) % whole;
        rated.clock = clock_at(animation, (2 * whole - animation.frame_time() - played) % whole, now);
        rated.clock.toggle = rated.play.toggle;
    }
    // A held animation is first blended into.
    const bool leading_in = rated.clock.animation != animation.name || now < rated.clock.start;
    rated.time += tick_length * static_cast<double>(leading_in ? std::max(std::abs(rated.play.rate), 1.0F)
                                                               : std::abs(rated.play.rate));
    advance(rated.clock, animation, rated.play.toggle, static_cast<Milliseconds>(rated.time));
}

void show(DrivenPlayer& character, const Figure& figure) {
    constexpr float easing = 0.08F;
    constexpr float barrel_slowing = barrel_degrees_per_ms * tick_length / 1000;
    const Mover& mover = character.mover;
    const bool at_rest = character.clocks[0].play.animation == row_name::legs_idle &&
                         character.clocks[1].play.animation.starts_with("TORSO_STAND");
    // A model in one piece would dig into the floor if it leaned.
    const SwingInput input{mover.view, at_rest, character.is_dead() || character.climbing ? 0 : mover.move_dir,
                           figure.has_torso() ? mover.travel.velocity : vec3(0)};
    character.angles = advance(character.swing, input, figure.stiffness(), character.mediator.now, tick_length);
    for (std::size_t i = 0; i < clocked_parts.size(); ++i) run_clock(character, figure, i);
    character.eased_height += easing * (mover.travel.origin.z - character.eased_height);
    character.barrel_speed = mover.weapon_state == WeaponState::firing && !character.is_dead()
                                 ? barrel_degrees_per_ms
                                 : std::max(character.barrel_speed - barrel_slowing, 0.0F);
    character.barrel_roll = arc(character.barrel_roll + character.barrel_speed * tick_length);
}

const Trigger* touched_trigger(const DrivenPlayer& character, const Course& course) {
    if (!course.map || character.is_dead()) return nullptr;
    const vec3& origin = character.mover.travel.origin;
    const auto found = std::ranges::find_if(course.map->triggers, [&](const Trigger& trigger) {
        return sweep(trigger.volume, box_of(character.mover.posture), origin, origin).stuck;
    });
    return found == course.map->triggers.end() ? nullptr : &*found;
}

bool has_fallen_off(const DrivenPlayer& character, const Course& course) {
    constexpr float depth_of_no_return = 512;
    const Trigger* trigger = touched_trigger(character, course);
    return character.mover.travel.origin.z < course.collision->bounds().minimum.z - depth_of_no_return ||
           (trigger != nullptr && trigger->kind == Trigger::Kind::void_below);
}

/// Lets a jump pad or a teleporter act.
void follow_trigger(DrivenPlayer& character, const Trigger& trigger) {
    constexpr float exit_speed = 400;
    constexpr Milliseconds exit_hold = 160;
    Mover& mover = character.mover;
    if (trigger.kind == Trigger::Kind::jump_pad) {
        if (mover.on_ground) character.voice.sounds.emplace_back("jump1");
        mover.travel.velocity = trigger.velocity;
    }
    if (trigger.kind != Trigger::Kind::teleporter) return;
    character.yaw_offset = arc(character.yaw_offset + trigger.exit.yaw - mover.view.yaw);
    const int weapon = mover.weapon;
    place_at(character, trigger.exit.origin, trigger.exit.yaw);
    mover.weapon = weapon;
    mover.travel.velocity = exit_speed * trigger.exit.transform().axes[0];
    mover.hold_timer = exit_hold;
    mover.is_thrown = true;
}

Angles angles_between(const Angles& from, const Angles& to, float share) {
    const auto mixed = [&](float a, float b) { return a + arc(b - a) * share; };
    return {mixed(from.pitch, to.pitch), mixed(from.yaw, to.yaw), mixed(from.roll, to.roll)};
}

}  // namespace

std::vector<Input> character_inputs() {
    return {{"movement", {"still", "coasting", "walk", "run"}},
            {"direction", {"forward", "backward"}},
            {"posture", {"standing", "crouched", "dead"}},
            {"medium", {"ground", "air", "water", "ladder"}},
            {"takeoff", {"forward", "backward"}},
            {"weapon", {"ready", "firing", "lowering", "raising"}},
            {"held", {"gun", "gauntlet"}},
            {"death", {"first", "second", "third"}}};
}

DrivenPlayer spawn(const World& world, const Figure& figure, const vec3& origin, float yaw) {
    DrivenPlayer character{.mediator = make_mediator(world.rules)};
    place_at(character, origin, yaw);
    ClockedFigure player(character, figure);
    update(character.mediator, player);
    for (std::size_t i = 0; i < clocked_parts.size(); ++i) {
        character.mediator.channels[i].playing.toggle = character.clocks[i].play.toggle = false;
        character.clocks[i].clock = clean_start(animation_on(character, figure, i), false, 0);
    }
    return character;
}

void tick(DrivenPlayer& character, const World& world, const Figure& figure, const Controls& controls,
          History* history) {
    ClockedFigure player(character, figure);
    Mediator& mediator = character.mediator;
    character.voice.sounds.clear();
    if (controls.respawn || has_fallen_off(character, *world.course)) {
        character.voice = {};
        if (!controls.respawn) character.voice.sounds = {"falling1"};
        place_at(character, world.course->start, controls.view.yaw + character.yaw_offset);
        set_inputs(character, {});
        request(mediator, player, "respawn", history);
        update(mediator, player, history);
    }
    if (controls.hit && !character.is_dead()) {
        flinch(character.swing, mediator.now);
        sound_hit(character.voice, mediator.now);
    }
    if (controls.die && !character.is_dead()) {
        character.mover.posture = Posture::dead;
        set_inputs(character, {});
        request(mediator, player, "die", history);
        sound_death(character.voice, character.mover, character.deaths++);
    }
    character.origin_before = character.mover.travel.origin;
    character.angles_before = character.angles;
    const Game& game = figure.game ? *figure.game : *built_in_games().front();
    Controls turned = controls;
    turned.view.yaw += character.yaw_offset;
    const std::vector<Event> events = move(character.mover, *world.course, turned, game.run_speed);
    if (const Trigger* trigger = touched_trigger(character, *world.course)) follow_trigger(character, *trigger);

    sound_movement(character.voice, character.mover, events);
    const bool sets_input = controls.order.find('=') != std::string::npos;
    if (sets_input) hold_input(character, controls.order);
    set_inputs(character, controls);
    mediate(character, world, player, events, game, history);
    if (!sets_input) request(mediator, player, controls.order, history);
    show(character, figure);
}

FigurePose pose_of(const DrivenPlayer& character, const Figure& figure, float share) {
    const auto frames = [&](std::size_t index) {
        const RatedClock& rated = character.clocks[index];
        const auto now = static_cast<Milliseconds>(rated.time + static_cast<double>(share * std::abs(rated.play.rate)) *
                                                                    tick_length);
        Clock ahead = rated.clock;
        advance(ahead, animation_on(character, figure, index), rated.play.toggle, now);
        return frames_of(ahead, now);
    };
    const BodyAngles& from = character.angles_before;
    const BodyAngles& to = character.angles;
    return {frames(0),
            frames(1),
            {angles_between(from.legs, to.legs, share), angles_between(from.torso, to.torso, share),
             angles_between(from.head, to.head, share)},
            {glm::mix(character.origin_before, character.mover.travel.origin, share)},
            character.barrel_roll,
            character.mediator.now - character.last_shot < flash_length};
}

Eye eye_of(const DrivenPlayer& character, float share) {
    const Mover& mover = character.mover;
    const float height = mover.posture == Posture::standing ? standing_eye_height : crouched_eye_height;
    const Angles view = angles_between(character.angles_before.head, character.angles.head, share);
    return {glm::mix(character.origin_before, mover.travel.origin, share) + vec3(0, 0, height),
            {arc(view.pitch), view.yaw},
            hand_sway(mover, character.mediator.now)};
}

}  // namespace md3
