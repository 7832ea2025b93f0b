#include "md3/drive/built_in.h"

#include <embedded_drive_data.h>

#include "md3/core/error.h"

namespace md3 {
namespace {

template <typename Read>
auto load_text(const std::string& name, std::string_view built_in, Read read) {
    return naming(name, [&] {
        const Bytes bytes = built_in.empty() ? read_input(disk_path(name)) : Bytes(built_in_text(built_in));
        return std::make_shared<const decltype(read(bytes))>(read(bytes));
    });
}

}  // namespace

std::string_view built_in_text(std::string_view file) {
    for (const auto& [name, text] : drive_data::files) {
        if (name == file) return text;
    }
    fail("there is no built-in file '{}'", file);
}

std::shared_ptr<const Course> load_course(const std::string& name) {
    const bool is_built_in = std::ranges::count(built_in_courses, name) > 0;
    if (std::error_code ignored; !is_built_in && !fs::exists(disk_path(name), ignored))
        fail_unknown("course or file", name, {built_in_courses.begin(), built_in_courses.end()});
    return load_text(name, is_built_in ? name + ".course" : "", read_course);
}

std::shared_ptr<const MediatorRules> load_mediator(const std::string& name, const Figure& figure) {
    const std::string_view usual = figure.has_torso() ? "player.mediator" : "creature.mediator";
    return load_text(name, name.empty() ? usual : "",
                     [](std::string_view bytes) { return read_mediator(bytes, character_inputs()); });
}

std::shared_ptr<const SparringRules> load_sparring_rules(const std::string& name) {
    return load_text(name, name.empty() ? "usual.sparring" : "", read_sparring_rules);
}

}  // namespace md3
