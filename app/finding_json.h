#pragma once

#include "md3/check/finding.h"
#include "md3/format/json.h"

namespace app {

md3::Json finding_json(const md3::Finding& finding);

}  // namespace app
