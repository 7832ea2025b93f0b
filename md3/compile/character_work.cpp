#include "md3/compile/character_work.h"

#include "md3/compile/changed_player.h"

namespace md3 {
namespace {

Transform tag_on(const BodyFrame& frame, Bone bone, const vec3& place) {
    return frame.bones[bone] * Transform{place};
}

Transform into_painted_half(const PaintedBody& body, const BodyFrame& frame, BodyHalf half) {
    return half == BodyHalf::legs ? Transform() : motion::inverse_of(tag_on(frame, Bone::waist, body.places.waist));
}

}  // namespace

Transform into_half(const CharacterWork& work, const BodyFrame& frame, BodyHalf half) {
    return work.recovered ? into_recovered_half(*work.recovered, frame, half)
                          : into_painted_half(*work.body, frame, half);
}

PosedFrame posed_half(const PaintedBody& body, const BodyFrame& frame, BodyHalf half) {
    const Transform source_to_game = into_painted_half(body, frame, half);
    PosedFrame posed{.pose = skinning_pose_of(frame), .source_to_game = matrix_of(source_to_game)};
    posed.pose.keeps_volume = body.shape.has_value();
    if (half == BodyHalf::legs) {
        posed.tags = {{Name("tag_torso"), tag_on(frame, Bone::waist, body.places.waist)}};
    } else {
        posed.tags = {
            {Name("tag_head"), source_to_game * tag_on(frame, Bone::head, body.places.neck)},
            {Name("tag_weapon"), source_to_game * motion::grip_of(body.biped.body, frame.bones, motion::right_arm)},
            {Name("tag_torso"), {}}};
        if (body.recipe.has_flag_tag)
            posed.tags.push_back({Name("tag_flag"), source_to_game * tag_on(frame, Bone::chest, body.places.flag)});
    }
    return posed;
}

Model preview_half(const CharacterWork& work, const MadeRow& row, std::size_t step, const BodyFrame& frame,
                   BodyHalf half) {
    if (work.recovered) {
        Model model = with_moved_frames(*work.recovered, half, 0,
                                        std::array{moved_frame_of(*work.recovered, row, half, step, frame)});
        model.skeletal.reset();
        return model;
    }
    const PaintedBody& body = *work.body;
    const auto index = static_cast<std::size_t>(half);
    return pack_frame(body.parts[index].levels[0], body.layouts[index], posed_half(body, frame, half));
}

}  // namespace md3
