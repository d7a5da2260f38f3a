// The frame of a save or an input log: a mark, a version, tagged sections and a checksum.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "veld/result.h"

namespace veld {

class FieldWriter;

struct Format {
    std::string_view mark;  ///< Eight bytes.
    std::string_view name;  ///< For messages.
};

struct Section {
    std::string_view tag;
    std::uint32_t version = 1;  ///< Rises only for a change that an older reader could not pass over.
    std::string_view bytes;
    const FieldWriter* fields = nullptr;  ///< To write in place of `bytes`, which saves a copy.
};

[[nodiscard]] std::string seal(const Format& format, std::span<const Section> sections);

/// The sections of a file, each of which points into its bytes.
class Container {
public:
    [[nodiscard]] static Result<Container> open(const Format& format, std::string_view bytes);

    /// Empty for a section that is not there.
    [[nodiscard]] std::string_view operator[](std::string_view tag) const;

private:
    std::vector<Section> sections_;
};

[[nodiscard]] Error damaged(const Format& format, const std::string& how);

}  // namespace veld
