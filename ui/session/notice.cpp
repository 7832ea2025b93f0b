#include "ui/session/notice.h"

#include "md3/core/error.h"
#include "md3/core/text.h"

namespace ui {

void inform(Notice& notice, std::string text) {
    notice = {std::move(text), false};
}

void report_error(Notice& notice, std::string text) {
    const bool starts_with_path = text.find_first_of("/.") < text.find(' ');
    if (!text.empty() && !starts_with_path) text.replace(0, 1, md3::upper(text.substr(0, 1)));
    notice = {std::move(text), true};
}

bool attempt(Notice& notice, const Then& act) {
    try {
        act();
        return true;
    } catch (...) {
        report_error(notice, md3::caught_message());
        return false;
    }
}

}  // namespace ui
