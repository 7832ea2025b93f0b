#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace md3 {

/// A failure that the user can act on. Its text names the place and the cause; whoever knows the file adds that.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file is no longer as it was when the work began, so another try may succeed.
class ChangedOnDisk : public Error {
public:
    using Error::Error;
};

/// An output would replace something that a person made or changed. Whoever catches it says how to force that.
class WouldLoseWork : public Error {
public:
    using Error::Error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    std::string text = fmt::format(format, std::forward<Args>(args)...);
    // A zero from a file would end the message.
    std::replace(text.begin(), text.end(), '\0', '?');
    throw Error(text);
}

/// In a catch block: what was caught, in words for the user.
inline std::string caught_message() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return "there is not enough memory";
    } catch (const std::runtime_error& error) {
        return error.what();
    } catch (const std::exception& error) {
        return fmt::format("internal error: {}", error.what());
    } catch (...) {
        return "internal error";
    }
}

/// Does the work, and puts the name of the file or field before any Error that it throws.
template <typename Work>
auto naming(std::string_view name, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("{}: {}", name, error.what());
    }
}

}  // namespace md3
