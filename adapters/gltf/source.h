// A glTF file that has been opened. Nothing in it is trusted: every index and range is checked as it is used.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tiny_gltf.h>

#include "veld/result.h"

namespace veld::gltf {

/// Thrown inside the adapter, and caught before it leaves.
struct Refusal {
    Error error;
};

template <class T>
T accepted(Result<T> result) {
    if (!result) throw Refusal{result.error()};
    return *std::move(result);
}

/// Runs `work`, and turns whatever it throws into an error about the file at `path`.
template <class Work>
auto guarded(const std::string& path, const Work& work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (Refusal& refusal) {
        if (refusal.error.place.file.empty()) refusal.error.place.file = path;
        return refusal.error;
    } catch (const std::bad_alloc&) {
        return Error{ErrorCode::out_of_memory, "there is not enough memory for this model", {path}};
    } catch (const std::exception& error) {
        return Error{ErrorCode::bad_input, std::string("it is not valid glTF: ") + error.what(), {path}};
    }
}

/// `key` is a path into the file's JSON, such as `nodes[3]`.
[[noreturn]] void refuse(std::string key, std::string message);

[[nodiscard]] std::string key_of(std::string_view list, std::size_t index);

/// An item of one of the file's lists, which the value at `key` refers to.
template <class T>
const T& item_of(const std::vector<T>& list, int index, const std::string& key) {
    if (index < 0 || index >= std::ssize(list)) {
        refuse(key, "expected an index below " + std::to_string(list.size()) + ", but found " +
                        (index == -1 ? "none" : std::to_string(index)));
    }
    return list[static_cast<std::size_t>(index)];
}

/// An accessor's elements, all finite.
struct Numbers {
    std::size_t width = 1;  ///< Of one element.
    std::vector<double> values{};

    [[nodiscard]] std::size_t size() const { return values.size() / width; }
    const double* operator[](std::size_t element) const { return &values[element * width]; }
};

inline constexpr std::size_t most_file_bytes = std::size_t{512} << 20U;

class Source {
public:
    Source(std::string_view bytes, std::string path, std::vector<Warning>* warnings);

    const tinygltf::Model* operator->() const { return &file_; }

    /// The accessor that `key` refers to, whose elements must be from `least` to `most` numbers wide.
    Numbers read(int accessor, const std::string& key, std::size_t least, std::size_t most = 0);
    [[nodiscard]] std::span<const unsigned char> view(int index, const std::string& key) const;

    void warn(std::string key, std::string message) const;

private:
    tinygltf::Model file_;
    std::string path_;
    std::vector<Warning>* warnings_;
    std::size_t numbers_read_ = 0;  ///< A small file can refer to the same data without end.
};

}  // namespace veld::gltf
