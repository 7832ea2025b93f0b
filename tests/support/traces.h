#pragma once

#include "tests/support/support.h"

namespace md3::test {

struct TraceRow {
    std::map<std::string, std::string> cells;

    [[nodiscard]] const std::string& text(const std::string& column) const { return cells.at(column); }
    [[nodiscard]] float number(const std::string& column) const { return leading_float(text(column)); }
    [[nodiscard]] int whole(const std::string& column) const { return leading_int(text(column)); }
};

std::vector<TraceRow> trace_rows(std::string_view csv);
/// The recordings of the game's own code whose names start so.
std::map<std::string, std::vector<TraceRow>> read_traces(std::string_view prefix);

}  // namespace md3::test
