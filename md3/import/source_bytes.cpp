#include "md3/import/source_bytes.h"

#include <tuple>
#include "md3/format/binary.h"
#include "md3/import/tidying.h"

namespace md3 {
namespace {

// A structured binding stops compiling when its struct gains a member, so none can be forgotten.
auto members_of(Node& node) {
    auto& [a, b, c, d, e, f] = node;
    return std::tie(a, b, c, d, e, f);
}
auto members_of(MorphTarget& target) {
    auto& [a, b, c] = target;
    return std::tie(a, b, c);
}
auto members_of(Mesh& mesh) {
    auto& [a, b, c, d, e, f, g, h, i, j, frames_that_no_reader_makes, nor_these_weights] = mesh;
    return std::tie(a, b, c, d, e, f, g, h, i, j);
}
auto members_of(MeshImage& image) {
    auto& [a, b, c] = image;
    return std::tie(a, b, c);
}
auto members_of(MeshMaterial& material) {
    auto& [a, b, c, d, e, f, g, h, i, j, k] = material;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k);
}
auto members_of(Track& track) {
    auto& [a, b, c, d, e] = track;
    return std::tie(a, b, c, d, e);
}
auto members_of(Clip& clip) {
    auto& [a, b, c] = clip;
    return std::tie(a, b, c);
}
auto members_of(Character& character) {
    auto& [a, b, c, d, e, f] = character;
    return std::tie(a, b, c, d, e, f);
}

auto members_of(SourceModel& model) {
    return std::tie(static_cast<Character&>(model), model.unturned, model.generator, model.warnings);
}
auto members_of(ReaderAnswer& answer) {
    auto& [a, b, c] = answer;
    return std::tie(a, b, c);
}

struct Sending {
    Bytes bytes;
    void require(std::size_t /*size*/) const {}
    void pass(const void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); }
};

struct Receiving {
    std::string_view rest;
    void require(std::size_t size) const {
        if (size > rest.size()) fail("the reader's answer is cut short");
    }
    void pass(void* data, std::size_t size) {
        require(size);
        rest.remove_prefix(rest.copy(static_cast<char*>(data), size));
    }
};

template <typename Way, typename T>
void transfer(Way& way, T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        way.pass(&value, sizeof(T));
    } else if constexpr (std::ranges::range<T>) {
        std::size_t count = value.size();
        transfer(way, count);
        way.require(count);
        value.resize(count);
        if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
            if (count > 0) way.pass(value.data(), std::span(value).size_bytes());
        } else {
            for (auto& item : value) transfer(way, item);
        }
    } else {
        std::apply([&](auto&... members) { (transfer(way, members), ...); }, members_of(value));
    }
}

}  // namespace

Bytes write_reader_answer(ReaderAnswer& answer) {
    Sending way;
    transfer(way, answer);
    return std::move(way.bytes);
}

ReaderAnswer read_reader_answer(std::string_view bytes) {
    ReaderAnswer answer;
    Receiving way{bytes};
    transfer(way, answer);
    // The answer is validated, since a damaged file may have made the reader's libraries write anything.
    if (answer.error.empty()) naming("the reader's answer is damaged", [&] { require_tidy(answer.model); });
    return answer;
}

}  // namespace md3
