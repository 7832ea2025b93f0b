#pragma once

#include <functional>
#include <span>

#include "md3/core/text.h"

namespace md3 {

/// A row's cells, without their quotes or the spaces round them.
struct CsvRow {
    std::vector<std::string> cells;
    int line = 0;
    char separator = ',';
};

/// Reads a table as spreadsheets save it: with commas, semicolons or tabs, a "sep=" line, quoted cells and empty rows.
/// The header is the first row that holds one of `columns`, in any letter case; it is handed over first, in lower case.
/// Puts "line N: " before any Error.
void read_csv(std::string_view bytes, std::span<const std::string> columns,
              const std::function<void(const CsvRow&)>& take);

/// With a decimal point or comma. Throws where that comma could also mark thousands.
double parse_csv_number(std::string_view cell, char separator, double least, double most);

}  // namespace md3
