#pragma once

#include <zip.h>

#include <fstream>

#include "md3/files/disk.h"

namespace md3 {

/// A file as libzip reads it, but open only from a read until `close`. A game folder can have more archives than a
/// program may have open files, and on Windows an open file cannot be replaced. It must outlive its source.
class ZipFileSource {
public:
    explicit ZipFileSource(fs::path path) : path_(std::move(path)), stamp_(disk_state(path_).stamp) {}

    zip_source_t* make_source(zip_error_t* error);
    [[nodiscard]] std::uint64_t size() const { return stamp_.size - prefix_; }
    /// Less, if the file ends sooner.
    Bytes read_at(std::uint64_t offset, std::size_t count);
    /// The file seems to start that much later from now on.
    void skip(std::uint64_t prefix) { prefix_ = prefix; }
    void close() { stream_.close(); }
    [[nodiscard]] bool has_changed() const { return disk_state(path_).stamp != stamp_; }

private:
    zip_int64_t answer(zip_source_cmd_t command, void* data, zip_uint64_t length);
    zip_int64_t read(char* data, zip_uint64_t length);

    fs::path path_;
    Stamp stamp_;
    std::ifstream stream_;
    zip_uint64_t stream_at_ = 0;
    zip_uint64_t offset_ = 0;
    zip_uint64_t prefix_ = 0;
    zip_error_t error_{};
};

}  // namespace md3
