#include "app/folder_saving.h"

#include <fmt/core.h>

#include "app/messages.h"

namespace app {

md3::FolderPlan save_and_tell(const md3::FolderOutput& output, md3::Overwrite overwrite) {
    md3::FolderPlan plan = md3::plan_folder_output(output, overwrite);
    const md3::fs::path backup = md3::save_folder_output(output, plan);
    for (const std::string& remark : md3::remarks_on(plan)) tell(remark);
    if (plan.replaced > 0)
        tell(fmt::format("replaced {}, backed up in {}", md3::counted(plan.replaced, "file"), md3::utf8_of(backup)));
    return plan;
}

}  // namespace app
