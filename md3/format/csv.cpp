#include "md3/format/csv.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/parse.h"
#include "md3/format/text_file.h"

namespace md3 {
namespace {

struct Cursor {
    std::string_view rest;
    int line = 1;
};

CsvRow next_row(Cursor& cursor, char separator) {
    CsvRow row{{""}, cursor.line, separator};
    std::string_view& rest = cursor.rest;
    for (bool quoted = false; !rest.empty() || quoted;) {
        if (rest.empty()) fail("line {}: a quote is opened and never closed", row.line);
        const char letter = rest.front();
        rest.remove_prefix(1);
        cursor.line += letter == '\n' ? 1 : 0;
        if (letter == '"' && quoted && rest.starts_with('"')) {
            rest.remove_prefix(1);
            row.cells.back() += letter;
        } else if (letter == '"' && (quoted || trimmed(row.cells.back()).empty())) {
            quoted = !quoted;
        } else if (letter == '\n' && !quoted) {
            break;
        } else if (letter == separator && !quoted) {
            row.cells.emplace_back();
        } else {
            row.cells.back() += letter;
        }
    }
    for (std::string& cell : row.cells) cell = std::string(trimmed(replaced(cell, "\u00A0", " ")));
    return row;
}

CsvRow find_header(Cursor& cursor, std::span<const std::string> columns) {
    std::string separators = ",;\t";
    while (!cursor.rest.empty()) {
        const std::string line = replaced(trimmed(cursor.rest.substr(0, cursor.rest.find('\n'))), "\"", "");
        if (line.size() == 5 && starts_ignoring_case(line, "sep=")) separators = line.substr(4);
        // The separator is the one that gives the most known names. In a single column, a comma is a decimal one.
        const auto known = [&](char separator) {
            return std::ranges::count_if(split(line, separator), [&](const std::string& cell) {
                return contains_name(columns, trimmed(replaced(cell, "\u00A0", " ")));
            });
        };
        const char best = *std::ranges::max_element(separators, {}, known);
        if (known(best) > 0) {
            CsvRow header = next_row(cursor, line.find(best) == std::string::npos ? ';' : best);
            for (std::string& cell : header.cells) cell = lower(cell);
            return header;
        }
        cursor = {cursor.rest.substr(std::min(cursor.rest.find('\n'), cursor.rest.size() - 1) + 1), cursor.line + 1};
    }
    fail("line 1: the header names none of the columns {}", join(columns, ","));
}

}  // namespace

void read_csv(std::string_view bytes, std::span<const std::string> columns,
              const std::function<void(const CsvRow&)>& take) {
    const std::string text = read_plain_text(bytes);
    Cursor cursor{text};
    const CsvRow header = find_header(cursor, columns);
    for (CsvRow row = header;; row = next_row(cursor, header.separator)) {
        try {
            if (!std::ranges::all_of(row.cells, &std::string::empty)) take(row);
        } catch (const Error& error) {
            fail("line {}: {}", row.line, error.what());
        }
        if (cursor.rest.empty()) return;
    }
}

double parse_csv_number(std::string_view cell, char separator, double least, double most) {
    const auto comma = cell.find(',');
    if (comma == std::string_view::npos || cell.find_first_of(".,", comma + 1) != std::string_view::npos ||
        cell.find('.') < comma)
        return parse_number(cell, least, most);
    // Where the comma is decimal, a spreadsheet takes another separator.
    if (separator == ',' && cell.size() - comma == 4 && leading_int(cell) != 0)
        fail("in '{}' the comma may mark decimals or thousands. Write a point for decimals, and nothing for thousands",
             cell);
    return parse_number(replaced(cell, ",", "."), least, most);
}

}  // namespace md3
