#pragma once

#include "md3/import/source_model.h"

namespace md3 {

// How md3lab-reader hands over what it has read. It is no file format: both ends are built together.

struct ReaderAnswer {
    std::string error;
    std::vector<std::string> files;  ///< The files that it opened or looked for, also before an error.
    SourceModel model;
};

Bytes write_reader_answer(ReaderAnswer& answer);
/// Throws unless the answer is an error, or a sound and tidy model.
ReaderAnswer read_reader_answer(std::string_view bytes);

}  // namespace md3
