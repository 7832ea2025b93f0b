#include "md3/files/zip_source.h"

#include <algorithm>
#include <cerrno>

namespace md3 {

zip_source_t* ZipFileSource::make_source(zip_error_t* error) {
    const auto callback = [](void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        return static_cast<ZipFileSource*>(self)->answer(command, data, length);
    };
    return zip_source_function_create(callback, this, error);
}

zip_int64_t ZipFileSource::read(char* data, zip_uint64_t length) {
    const bool was_open = stream_.is_open();
    if (!was_open) stream_.open(path_, std::ios::binary);
    if (!stream_.is_open()) {
        zip_error_set(&error_, ZIP_ER_OPEN, errno);
        return -1;
    }
    stream_.clear();
    // The directory is read in many small pieces. A seek throws away what is buffered, and `tellg` is a system call.
    if (!was_open || stream_at_ != prefix_ + offset_) stream_.seekg(static_cast<std::streamoff>(prefix_ + offset_));
    const std::streamsize count = stream_.read(data, static_cast<std::streamsize>(length)).gcount();
    offset_ += static_cast<zip_uint64_t>(count);
    stream_at_ = prefix_ + offset_;
    return count;
}

Bytes ZipFileSource::read_at(std::uint64_t offset, std::size_t count) {
    Bytes bytes(count, '\0');
    offset_ = offset;
    bytes.resize(static_cast<std::size_t>(std::max<zip_int64_t>(read(bytes.data(), count), 0)));
    return bytes;
}

zip_int64_t ZipFileSource::answer(zip_source_cmd_t command, void* data, zip_uint64_t length) {
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN: offset_ = 0; return 0;
    case ZIP_SOURCE_READ: return read(static_cast<char*>(data), length);
    case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(offset_);
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&error_, data, length);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t offset = zip_source_seek_compute_offset(offset_, size(), data, length, &error_);
        if (offset < 0) return -1;
        offset_ = static_cast<zip_uint64_t>(offset);
        return 0;
    }
    case ZIP_SOURCE_STAT: {
        auto* status = static_cast<zip_stat_t*>(data);
        zip_stat_init(status);
        status->size = size();
        status->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    }
    default: return 0;
    }
}

}  // namespace md3
