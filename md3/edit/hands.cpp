#include "md3/edit/hands.h"

#include "md3/core/error.h"
#include "md3/edit/tags.h"
#include "md3/player/hand.h"
#include "md3/player/weapon_files.h"

namespace md3 {
namespace {

/// Reads the weapon's place from the editor's files, since during a drag the figure already shows the drag's own
/// result.
Transform present_place(const Editor& editor, const Figure& figure) {
    const Armament& weapon = figure.weapon.value();
    for (const std::string& path : {weapon.own_hand, spare_hand_path(*figure.game)}) {
        const SharedBytes bytes = editor.find(path);
        if (!bytes) continue;
        try {
            const Model hand = read_model(*bytes);
            if (const Tag* tag = find_tag(hand, 0, hand_tag)) return tag->transform;
        } catch (const Error&) {
            continue;  // The game passes over a broken one too.
        }
    }
    const Asset<Model>& model = figure.parts[weapon.part].model();
    return usual_weapon_place(model ? *model : Model{.frames = {{}}});
}

}  // namespace

void write_new_hand(Editor& editor, const Figure& figure) {
    const std::string& path = figure.weapon.value().own_hand;
    editor.write(path, write_model(make_hand(path, present_place(editor, figure))));
}

void move_hand(Editor& editor, const Figure& figure, const vec3& offset, const Angles& turn) {
    const std::string& path = figure.weapon.value().own_hand;
    if (!editor.find(path)) write_new_hand(editor, figure);
    edit_tags(editor, path, [&](Model& hand) {
        move_tag(hand, hand_tag, offset);
        turn_tag(hand, hand_tag, turn);
    });
}

}  // namespace md3
