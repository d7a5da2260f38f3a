// A glTF file that has been opened. Nothing in it is trusted: every index and range is checked as it is used.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tiny_gltf.h>

#include "veld/file_source.h"

namespace veld::gltf {

/// `key` is a path into the file's JSON, such as `nodes[3]`.
[[nodiscard]] Error refusal(std::string key, std::string message);

[[nodiscard]] bool is_file(const FileSource& files, const std::string& path);

/// Calls tinygltf, which can throw from the standard library on a file that it does not expect.
[[nodiscard]] Status call_tinygltf(const std::function<Status()>& call);

[[nodiscard]] std::string key_of(std::string_view list, std::size_t index);

/// An accessor's elements, all finite.
struct Numbers {
    std::size_t width = 1;  ///< Of one element.
    std::vector<double> values{};

    [[nodiscard]] std::size_t size() const { return values.size() / width; }
    const double* operator[](std::size_t element) const { return &values[element * width]; }
};

inline constexpr std::size_t most_file_bytes = std::size_t{512} << 20U;

/// The first error sticks. A step that fails returns something empty, so test `failed()` before relying on
/// it.
class Source {
public:
    Source(std::string_view bytes, std::string path, std::vector<Warning>* warnings, const FileSource& files);

    const tinygltf::Model* operator->() const { return &file_; }

    [[nodiscard]] bool failed() const { return !status_; }
    [[nodiscard]] const Error& error() const { return status_.error(); }
    /// Keeps the error, if there is one, and returns whether all is still well.
    bool check(const Status& status) const;  // NOLINT(modernize-use-nodiscard)
    void refuse(std::string key, std::string message) const;

    /// The item of one of the file's lists that the value at `key` refers to, or else null.
    template <class T>
    const T* item(const std::vector<T>& list, int index, const std::string& key) const {
        if (index >= 0 && index < std::ssize(list)) return &list[static_cast<std::size_t>(index)];
        refuse(key, "expected an index below " + std::to_string(list.size()) + ", but found " +
                        (index == -1 ? "none" : std::to_string(index)));
        return nullptr;
    }

    /// The accessor that `key` refers to, whose elements must be from `least` to `most` numbers wide.
    Numbers read(int accessor, const std::string& key, std::size_t least, std::size_t most = 0);
    [[nodiscard]] std::span<const unsigned char> view(int index, const std::string& key) const;

    void warn(std::string key, std::string message) const;

private:
    Status open(std::string_view bytes, const FileSource& files);

    mutable Status status_;
    tinygltf::Model file_;
    std::string path_;
    std::vector<Warning>* warnings_;
    std::size_t numbers_read_ = 0;  ///< A small file can refer to the same data without end.
};

}  // namespace veld::gltf
