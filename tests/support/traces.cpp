#include "tests/support/traces.h"

namespace md3::test {

std::vector<TraceRow> trace_rows(std::string_view csv) {
    const std::vector<std::string> lines = split(csv, '\n');
    const std::vector<std::string> columns = split(trimmed(lines[0]), ',');
    std::vector<TraceRow> rows(lines.size() - 1);
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::vector<std::string> cells = split(trimmed(lines[line]), ',');
        for (std::size_t i = 0; i < columns.size(); ++i) rows[line - 1].cells[columns[i]] = cells.at(i);
    }
    return rows;
}

std::map<std::string, std::vector<TraceRow>> read_traces(std::string_view prefix) {
    std::map<std::string, std::vector<TraceRow>> traces;
    for (const fs::directory_entry& file : fs::directory_iterator(reference("traces"))) {
        const std::string name = utf8_of(file.path().stem());
        if (name.starts_with(prefix)) traces[name] = trace_rows(read_file(file.path()));
    }
    return traces;
}

}  // namespace md3::test
