#include "md3/motion/built_in.h"

#include <embedded_motion.h>
#include "md3/core/error.h"
#include "md3/format/statements.h"
#include "md3/motion/reaching.h"

namespace md3::motion {
namespace {

/// Returns the goal of a hand that lies flat on the floor, at an x and y in the space of the legs.
Goal hand_on_floor(Posture posture, const vec2& spot, float side) {
    constexpr float resting_z = floor_z + 2.4F;
    posture.heading = 0;
    const vec3 at =
        inverse_of(solve(standard::body(), posture)[Bone::waist]) * vec3(spot, resting_z) - standard::waist_joint;
    const float raised =
        glm::degrees(std::atan2(at.z - standard::shoulder_joint.z, std::abs(at.y) - standard::shoulder_joint.y));
    return {at, {-raised, side * 90, 0}, {at.x / 12, side * 0.3F, -1}};
}

void read_goal(Statement& statement, Posture& posture, bool is_hand) {
    std::array<Goal, 2>& goals = is_hand ? posture.hands : posture.feet;
    const std::size_t side = statement.choice("side", {"left", "right", "both"});
    Goal& goal = goals[side % 2];
    if (is_hand && side != 1) posture.two_handed = 0;
    if (statement.take("floor"))
        goal = hand_on_floor(posture, {statement.number("x"), statement.number("y")}, side == 1 ? -1 : 1);
    if (statement.take("at")) goal.at = statement.vector("the place");
    if (statement.take("turn")) {
        goal.angles = statement.vector("the angles");
        if (!is_hand) goal.bend = rotation_of({0, goal.angles.y, 0}) * vec3(1, 0, 0.25F);
    }
    if (statement.take("bend")) goal.bend = statement.vector("the bend");
    const vec3 mirror(1, -1, 1);
    if (side == 2) goals[1] = {goal.at * mirror, goal.angles * vec3(1, -1, -1), goal.bend * mirror};
}

/// Puts both hands on the weapon. The left hand also gets a goal of its own, for an arm that is too short to reach it.
void read_weapon(Statement& statement, Posture& posture) {
    const Goal right{statement.vector("the grip"), {statement.number("the pitch"), 0, 0}, {-0.5F, -0.8F, -1}};
    posture.hands = {
        Goal{right.at + rotation_of(right.angles) * foregrip, right.angles + foregrip_angles, {-0.3F, 0.7F, -1}},
        right};
    posture.two_handed = 1;
}

Gait read_gait(Statement& statement, int frames) {
    const auto value = [&](std::string_view name) {
        statement.expect(name);
        return statement.number(name);
    };
    return {value("stride"), value("planted") / static_cast<float>(frames),
            value("centre"), value("spread"),
            value("step"),   value("dip"),
            value("hips"),   value("bob"),
            value("lean")};
}

class MotionReader {
public:
    explicit MotionReader(Library& library) : library_(library) {}

    void read(Statement& statement) {
        if (statement.take("pose")) {
            posture_ = &library_.poses[statement.word("a name")];
            if (statement.take("like")) *posture_ = named_pose(statement);
        } else if (statement.take("clip")) {
            library_.clips.push_back({statement.word("a name"), statement.whole("the frames", 2, 1024),
                                      statement.whole("the rate", 1, 1000), statement.take("loops")});
        } else if (statement.take("gait")) {
            clip().gait = read_gait(statement, clip().frames);
        } else if (statement.take("key")) {
            PostureKey& key =
                clip().keys.emplace_back(PostureKey{statement.number("the time", 0, 1), named_pose(statement)});
            if (!statement.done()) key.ease = static_cast<Ease>(statement.choice("ease", ease_names));
            posture_ = &key.posture;
        } else if (posture_ == nullptr) {
            fail("expected a pose or a clip");
        } else {
            change(statement, *posture_);
        }
    }

private:
    PostureClip& clip() {
        if (library_.clips.empty()) fail("no clip has begun");
        return library_.clips.back();
    }

    const Posture& named_pose(Statement& statement) const {
        const std::string name = statement.word("a pose");
        if (!library_.poses.contains(name)) fail("there is no pose '{}'", name);
        return library_.poses.at(name);
    }

    void change(Statement& statement, Posture& posture) const {
        if (statement.take("pelvis")) posture.pelvis = statement.vector("the place");
        if (statement.take("turn")) posture.pelvis_angles = statement.vector("the angles");
        if (statement.take("waist")) posture.waist_angles = statement.vector("the angles");
        if (statement.take("chest")) posture.chest_angles = statement.vector("the angles");
        if (statement.take("head")) posture.head_angles = statement.vector("the angles");
        if (statement.take("heading")) posture.heading = statement.number("the yaw");
        if (statement.take("cloth")) posture.cloth = {statement.number("the lift"), statement.number("the flutter")};
        if (statement.take("weapon")) read_weapon(statement, posture);
        if (statement.take("foot")) read_goal(statement, posture, false);
        if (statement.take("hand")) read_goal(statement, posture, true);
        if (statement.take("toward")) {
            const Posture& other = named_pose(statement);
            posture = blend(posture, other, statement.number("the share", 0, 1));
        }
    }

    Library& library_;
    Posture* posture_ = nullptr;
};

}  // namespace

Library read_motion(std::string_view text, Library library) {
    MotionReader reader(library);
    read_statements(text, "motion", [&](Statement& statement) { reader.read(statement); });
    for (PostureClip& clip : library.clips) {
        if (clip.keys.empty()) fail("{} has no key", clip.name);
        if (clip.keys.back().time < 1) clip.keys.push_back({1, clip.keys[0].posture, clip.keys[0].ease});
    }
    return library;
}

const Library& built_in() {
    static const Library library = read_motion(motion_data::player_motion);
    return library;
}

const PostureClip* find_clip(const Library& library, std::string_view name) {
    const auto found = std::ranges::find(library.clips, name, &PostureClip::name);
    return found == library.clips.end() ? nullptr : &*found;
}

float time_of(const PostureClip& clip, int frame) {
    return static_cast<float>(frame) / static_cast<float>(clip.loops ? clip.frames : clip.frames - 1);
}

Posture posture_at(const PostureClip& clip, float time) {
    std::size_t next = 1;
    while (next + 1 < clip.keys.size() && clip.keys[next].time < time) ++next;
    const PostureKey& from = clip.keys[next - 1];
    const PostureKey& to = clip.keys[next];
    const Posture posture = blend(from.posture, to.posture,
                                  eased(to.ease, std::clamp((time - from.time) / (to.time - from.time), 0.0F, 1.0F)));
    return clip.gait ? with_gait(posture, *clip.gait, time) : posture;
}

}  // namespace md3::motion
