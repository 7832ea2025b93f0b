#include "ui/session/outfit.h"

#include <utility>

#include "ui/session/loading.h"

namespace ui {

void wear_model(Session& session, const md3::ModelRef& model) {
    md3::Outfit& outfit = session.request.outfit;
    // What hangs on one model's tags means nothing on another's.
    if (!model.is(outfit.model)) outfit.attachments.clear();
    if (model.is_md3()) outfit.head = outfit.weapon = {};
    if (!model.is(outfit.model)) outfit.lower = outfit.upper = {};
    if (std::exchange(outfit.model, model) != model) session.notice = {};
    outfit.whole_weapon = true;
    load(session);
}

void wear_head(Session& session, const md3::ModelRef& head) {
    session.request.outfit.head = head;
    load(session);
}

void wear_legs(Session& session, const md3::ModelRef& owner) {
    session.request.outfit.lower = owner;
    load(session);
}

void wear_torso(Session& session, const md3::ModelRef& owner) {
    session.request.outfit.upper = owner;
    load(session);
}

void hold_weapon(Session& session, const md3::ModelRef& weapon) {
    session.request.outfit.weapon = weapon;
    load(session);
}

void attach(Session& session, const md3::Attachment& attachment) {
    auto& attachments = session.request.outfit.attachments;
    std::erase_if(attachments, [&](const md3::Attachment& other) {
        return other.part == attachment.part && other.tag == attachment.tag;
    });
    if (!attachment.model.empty()) attachments.push_back(attachment);
    load(session);
}

ListQuestion model_question(const OnShow& on_show, std::string title,
                            const std::function<void(const md3::ModelRef&)>& take) {
    const auto take_file = [take](const md3::fs::path& path) {
        take({md3::ModelRef::Kind::on_disk, md3::utf8_of(path)});
    };
    ListQuestion question{
        .title = title,
        .from_disk = PathQuestion{.title = std::move(title), .extensions = {"md3", "iqm", "mdr"}, .take = take_file}};
    for (const std::string& path : on_show.models)
        question.items.push_back({path, [take, path] { take(md3::by_game_path(path)); }});
    return question;
}

}  // namespace ui
