#include "app/finding_json.h"

namespace app {

md3::Json finding_json(const md3::Finding& finding) {
    md3::Json entry{{"severity", md3::name_of(finding.severity)}, {"code", finding.code}, {"file", finding.file}};
    if (finding.line > 0) entry["line"] = finding.line;
    if (!finding.subject.empty()) entry["subject"] = finding.subject;
    if (!finding.frames.empty()) entry["frames"] = finding.frames;
    entry.update({{"message", finding.message}, {"fix", finding.fix}});
    if (finding.remedy)
        entry["remedy"] = {{"title", finding.remedy.title}, {"takes_judgement", finding.remedy.takes_judgement}};
    return entry;
}

}  // namespace app
