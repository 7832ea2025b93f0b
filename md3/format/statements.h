#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "md3/core/geometry.h"
#include "md3/core/parse.h"
#include "md3/core/text.h"

// The form of md3lab's own text files: one statement on each line, made of words, with '#' before a comment.
namespace md3 {

/// The words of one line, taken from the left. Whatever is missing or wrong is an Error that says what was expected.
class Statement {
public:
    Statement(std::vector<std::string> words, int line) : words_(std::move(words)), line_(line) {}

    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] bool done() const { return next_ == words_.size(); }
    /// Takes the next word only if it is this one.
    bool take(std::string_view keyword);
    void expect(std::string_view keyword);
    std::string word(std::string_view what);
    float number(std::string_view what, double least = -largest, double most = largest);
    int whole(std::string_view what, int least, int most);
    /// Sixteen hexadecimal digits.
    std::uint64_t digest();
    vec3 vector(std::string_view what, double least = -largest, double most = largest);
    std::size_t choice(std::string_view what, std::span<const std::string_view> choices);
    template <std::size_t Count>
    std::size_t choice(std::string_view what, const std::string_view (&choices)[Count]) {  // NOLINT(*-c-arrays)
        return choice(what, std::span<const std::string_view>(choices));
    }

private:
    static constexpr double largest = 65536;
    std::vector<std::string> words_;
    std::size_t next_ = 0;
    int line_;
};

/// Hands each statement to `read`, which must use all of its words, and puts "line N: " before any Error.
/// The first may be "md3lab KIND VERSION". All of the formats are at version 1, which is also what no such line means.
void read_statements(std::string_view bytes, std::string_view kind, const std::function<void(Statement&)>& read);

/// Written so that it is read back as one word.
std::string as_word(std::string_view text);

}  // namespace md3
