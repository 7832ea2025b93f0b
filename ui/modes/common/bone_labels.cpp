#include "ui/modes/common/bone_labels.h"

#include "md3/core/text.h"
#include "ui/widgets/theme.h"

namespace ui {

std::string title_of(md3::motion::Bone bone) {
    const std::string name = md3::replaced(name_of(bone), "-", " ");
    return md3::upper(name.substr(0, 1)) + name.substr(1);
}

ImU32 tint_of(md3::motion::Bone bone) {
    return name_of(bone).starts_with("left")    ? colour::good
           : name_of(bone).starts_with("right") ? colour::warning
                                                : colour::text;
}

}  // namespace ui
