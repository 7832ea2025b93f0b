#include "ui/modes/drive/driving.h"

#include <cmath>

#include "md3/content/player_files.h"
#include "md3/core/error.h"
#include "md3/drive/built_in.h"
#include "md3/edit/table.h"
#include "ui/session/editing.h"
#include "ui/session/loading.h"

namespace ui {
namespace {

/// Has the file watched from now on.
std::string version_of(const OnShow& on_show, const std::string& name) {
    if (name.empty() || std::ranges::count(md3::built_in_courses, name) > 0) return name;
    const md3::Stamp stamp = on_show.loaded->content.watch->observe(md3::disk_path(name)).stamp;
    return fmt::format("{} {} {}", name, stamp.size, stamp.version);
}

/// What `load` gives or, if it fails, what `instead` does.
template <typename Load, typename Instead>
auto loaded_or(std::vector<std::string>& failures, Load load, Instead instead) {
    try {
        return load();
    } catch (const md3::Error& error) {
        failures.emplace_back(error.what());
        return instead();
    }
}

int gun_of(const md3::Figure& figure) {
    const auto* found = std::ranges::find(md3::weapons, figure.outfit.weapon.name, &md3::Weapon::folder);
    return found == md3::weapons.end() || found == md3::weapons.begin()
               ? md3::machine_gun
               : static_cast<int>(found - md3::weapons.begin()) + 1;
}

void replace_recording(const md3::Figure& figure, Driving& driving, md3::World world, std::vector<md3::Controls> ticks,
                       std::size_t position) {
    const float yaw = world.course->start_yaw;
    md3::Recording& recording = driving.recording.emplace(std::move(world), figure, std::move(ticks));
    recording.seek(figure, recording.ticks().size());
    recording.seek(figure, position);
    driving.next = {.view = position == 0 ? md3::Look{yaw} : driving.next.view, .weapon = gun_of(figure)};
}

Take take_of(const Session& session, const Driving& driving) {
    const std::shared_ptr<const md3::Course>& ground = driving.recording->world().course;
    return {driving.loaded.substr(0, driving.loaded.find('\n')),
            ground->map ? ground : nullptr,
            driving.recording->ticks(),
            driving.recording->position(),
            driving.unsaved_moves,
            session.edits.draft.history().steps_done()};
}

/// Keeps the recording for Undo. Call it just before the recording loses ticks.
void keep_take(const Session& session, Driving& driving) {
    if (!driving.recording || driving.recording->ticks().empty()) return;
    driving.takes.add("Change the recording", take_of(session, driving));
    driving.takes.limit(most_takes, [](const Take&) { return std::size_t{1}; });
}

/// The drive goes to a map, or to a spot in it, when that is chosen.
void follow_map(const md3::Surroundings& around, Driving& driving) {
    const md3::Course* before = driving.map_on_show.get();
    const bool is_same = before != nullptr
                             ? before->map == around.map && md3::Spot{before->start, before->start_yaw} == around.spot
                             : !around.map;
    if (is_same) return;
    driving.map_on_show =
        around.map ? std::make_shared<const md3::Course>(md3::course_in_map(around.map, around.spot)) : nullptr;
    driving.map_course = driving.map_on_show;
}

void refresh_world(const Session& session, Driving& driving) {
    const md3::Figure& figure = session.figure();
    const std::optional<md3::Recording>& recording = driving.recording;
    const md3::World world{
        loaded_or(
            driving.failures,
            [&] { return driving.map_course ? driving.map_course : md3::load_course(driving.course); },
            [&] { return recording ? recording->world().course : md3::load_course("flat"); }),
        loaded_or(
            driving.failures, [&] { return md3::load_mediator(driving.mediator, figure); },
            [&] { return recording ? recording->world().rules : md3::load_mediator({}, figure); }),
        driving.mended_ladder};
    const std::string made_from =
        fmt::format("{}\n{}\n{} {} {}", driving.course, version_of(session, driving.course),
                    version_of(session, driving.mediator), figure.has_torso(), driving.mended_ladder);
    const bool is_same_map = recording && (recording->world().course == world.course ||
                                           (!recording->world().course->map && !world.course->map));
    if (driving.loaded == made_from && is_same_map) return;
    // The same drive is played again under the new rules, unless it is on another course.
    const bool replays = is_same_map && driving.loaded.starts_with(driving.course + '\n');
    if (!replays) {
        keep_take(session, driving);
        driving.unsaved_moves = 0;
    }
    driving.loaded = made_from;
    driving.scenery = md3::make_scenery(*world.course);
    replace_recording(session.figure(), driving, world, replays ? recording->ticks() : std::vector<md3::Controls>(),
                      replays ? recording->position() : 0);
}

void refresh_sparring(const OnShow& on_show, Driving& driving) {
    Sparring& sparring = driving.sparring;
    if (on_show.loaded->extras.size() != sparring.sides.size()) return sparring.bout.reset();
    version_of(on_show, sparring.rules_file);
    sparring.rules = loaded_or(
        driving.failures, [&] { return md3::load_sparring_rules(sparring.rules_file); },
        [&] { return sparring.rules ? sparring.rules : md3::load_sparring_rules({}); });
    const auto arena = driving.map_course ? driving.map_course : md3::load_course("flat");
    if (sparring.bout && sparring.sides[0].world.course->map != arena->map) sparring.bout.reset();
    for (std::size_t i = 0; i < sparring.sides.size(); ++i) {
        const md3::Figure& figure = on_show.loaded->extras[i];
        const bool like_driver = figure.has_torso() == on_show.figure().has_torso();
        sparring.sides[i] = {&figure,
                             {arena, like_driver ? driving.recording->world().rules : md3::load_mediator({}, figure)}};
    }
    if (sparring.scenery.instances.empty()) sparring.scenery = md3::make_scenery(*arena);
    if (!sparring.bout) restart_bout(driving.sparring);
}

void note_sounds(Driving& driving) {
    std::ranges::copy(driving.recording->character().voice.sounds, std::back_inserter(driving.sounds_due));
}

/// A skin without team versions is worn as it is, where the game would fall back on stock red and blue.
bool has_team_versions(const md3::Catalogue& catalogue, const md3::ModelRef& model, std::string_view team) {
    const md3::PlayerEntry* player = md3::find_player(catalogue.players, model.name);
    if (player == nullptr) return false;
    return model.skin.empty() || md3::is_usual_skin(model.skin) ||
           md3::contains_name(player->body_skins, fmt::format("{}_{}", model.skin, team));
}

std::vector<md3::Outfit> team_outfits(const Session& session, const Sparring& sparring) {
    const md3::Outfit& worn = session.request.outfit;
    const md3::Catalogue& catalogue = session.loaded->catalogue;
    md3::ModelRef weapon = worn.weapon;
    if (weapon.empty() && !catalogue.weapons.empty())
        weapon = md3::by_name(md3::contains_name(catalogue.weapons, "shotgun") ? "shotgun" : catalogue.weapons[0]);
    std::vector<md3::Outfit> outfits;
    for (std::size_t i = 0; i < sparring.models.size(); ++i) {
        const bool is_shown = sparring.models[i].empty();
        const md3::ModelRef& model = is_shown ? worn.model : sparring.models[i];
        const bool in_team = is_shown ? has_team_versions(catalogue, model, md3::team_names[i]) : model.skin.empty();
        outfits.push_back({.model = model,
                           .head = is_shown ? worn.head : md3::ModelRef(),
                           .team = std::string(in_team ? md3::team_names[i] : ""),
                           .game = worn.game,
                           .weapon = model.is_md3() ? md3::ModelRef() : weapon});
    }
    return outfits;
}

void step_bout(Sparring& sparring) {
    constexpr md3::Milliseconds time_to_gloat = 4000;
    md3::tick(*sparring.bout, sparring.sides, *sparring.rules);
    if (sparring.bout->now - sparring.bout->decided_at.value_or(sparring.bout->now) < time_to_gloat) return;
    ++sparring.seed;
    restart_bout(sparring);
}

}  // namespace

void refresh_drive(const Session& session, Driving& driving) {
    driving.failures.clear();
    follow_map(session.loaded->surroundings, driving);
    refresh_world(session, driving);
    refresh_sparring(session, driving);
    driving.slides = md3::measure_foot_slide(session.figure());
    if (driving.next.weapon != md3::gauntlet) driving.next.weapon = gun_of(session.figure());
}

void step_drive(Session& session, Driving& driving) {
    if (driving.sparring.bout) return step_bout(driving.sparring);
    md3::Recording& recording = *driving.recording;
    const bool takes_over = std::exchange(driving.takes_over, false) || is_touched(driving.input);
    if (!recording.at_end() && !takes_over) {
        driving.next.view = recording.ticks()[recording.position()].view;
        driving.next.weapon = recording.ticks()[recording.position()].weapon;
        recording.seek(session.figure(), recording.position() + 1);
        return note_sounds(driving);
    }
    if (recording.position() == md3::longest_recording) {
        inform(session.notice, "The recording was full, so a new one has begun. Ctrl+Z brings it back");
        return load_recording(session, driving, {});
    }
    if (!recording.at_end()) {
        keep_take(session, driving);
        inform(session.notice,
               fmt::format("Recording from here, in place of the last {:.1f} s. Ctrl+Z brings them back",
                           seconds_of(recording.ticks().size() - recording.position())));
    }
    take_controls(driving.input, driving.next);
    recording.record(session.figure(), driving.next);
    note_sounds(driving);
    const md3::Controls at_rest{.view = driving.next.view, .weapon = driving.next.weapon};
    if (std::exchange(driving.next, at_rest) != at_rest) ++driving.unsaved_moves;
}

void advance_drive(Session& session, Driving& driving, double elapsed_ms) {
    if (session.question) driving.input = {};
    if (!drive_moves(session, driving)) return;
    turn_view(driving.input, driving.next.view, elapsed_ms);
    const bool was_replaying = !driving.recording->at_end() && !driving.takes_over && !is_touched(driving.input);
    for (driving.spare_ms += elapsed_ms * driving.speed; driving.spare_ms >= md3::tick_length;
         driving.spare_ms -= md3::tick_length) {
        step_drive(session, driving);
        if (was_replaying && driving.recording->at_end()) driving.playing = false;
        if (!driving.playing) break;
    }
}

bool drive_moves(const Dialogue& dialogue, const Driving& driving) {
    return driving.playing && !dialogue.question;
}

void load_recording(const Session& session, Driving& driving, std::vector<md3::Controls> ticks) {
    keep_take(session, driving);
    driving.unsaved_moves = 0;
    replace_recording(session.figure(), driving, driving.recording->world(), std::move(ticks), 0);
}

bool is_take_next(const Session& session, const Driving& driving, UndoDirection direction) {
    const md3::UndoHistory<md3::DraftChange>& edits = session.edits.draft.history();
    const md3::UndoHistory<Take>& takes = driving.takes;
    if (direction == UndoDirection::back)
        return takes.can_undo() && takes.next_to_undo().edits_done >= edits.steps_done();
    return takes.can_redo() && (takes.next_to_redo().edits_done <= edits.steps_done() || !edits.can_redo());
}

void swap_take(Session& session, Driving& driving, UndoDirection direction) {
    Take take = std::exchange(take_next(driving.takes, direction), take_of(session, driving));
    // With the recording empty, a change of course keeps no take of its own.
    replace_recording(session.figure(), driving, driving.recording->world(), {}, 0);
    driving.course = take.course;
    driving.map_course = take.map_course;
    refresh_drive(session, driving);
    inform(session.notice, fmt::format("Back to the recording of {:.1f} s", seconds_of(take.ticks.size())));
    replace_recording(session.figure(), driving, driving.recording->world(), std::move(take.ticks), take.position);
    driving.unsaved_moves = take.unsaved_moves;
    driving.playing = driving.takes_over = false;
}

void take_over(Session& session, Driving& driving) {
    driving.takes_over = true;
    if (!driving.playing) step_drive(session, driving);
}

void give_order(Session& session, Driving& driving, std::string order) {
    driving.next.order = std::move(order);
    take_over(session, driving);
}

void match_rate(Session& session, const md3::FootSlide& slide) {
    const std::optional<std::size_t> row = slide.animation->row;
    if (!row) return;
    md3::RowNumbers numbers = md3::numbers_of(session.figure().config->rows[*row]);
    numbers.fps = std::max(std::round(slide.matching_fps()), 1.0F);
    edit(session, "Match the rate of " + slide.animation->name, [&](md3::Editor& editor) {
        md3::set_rows(editor, session.figure(), {{*row, numbers}});
    });
}

void set_sparring(Session& session, Driving& driving, bool on) {
    session.request.extras = on ? team_outfits(session, driving.sparring) : std::vector<md3::Outfit>();
    driving.sparring.bout.reset();
    driving.playing = true;
    load(session);
}

void dress_teams_anew(Session& session, Driving& driving) {
    if (driving.sparring.bout && team_outfits(session, driving.sparring) != session.request.extras)
        set_sparring(session, driving, true);
}

void restart_bout(Sparring& sparring) {
    for (std::size_t i = 0; i < sparring.sides.size(); ++i) sparring.sides[i].size = sparring.sizes[i];
    sparring.bout = md3::start_bout(sparring.sides, static_cast<unsigned>(sparring.seed));
    if (std::exchange(sparring.middle, sparring.bout->middle) != sparring.bout->middle)
        sparring.camera.target = sparring.middle - vec3(0, 0, 4);
}

}  // namespace ui
