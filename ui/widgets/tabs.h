#pragma once

#include <string>
#include <vector>

#include "ui/widgets/controls.h"

namespace ui {

/// One label for each value of the enum, in its order.
template <typename Tab>
void tabs(Gui& gui, const std::vector<std::string>& labels, Tab& current) {
    current = static_cast<Tab>(tab_bar(gui, labels, static_cast<std::size_t>(current)));
}

}  // namespace ui
