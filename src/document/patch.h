// Edits to a document that leave every other byte as it was.
#pragma once

#include <string>
#include <vector>

#include "document/document.h"

namespace veld {

class Patch {
public:
    explicit Patch(const Document& document) : document_(&document) {}

    /// Replaces an object's member, or adds it at the end. `json` may have several lines, indented from 0.
    void set(Value object, std::string_view key, std::string_view json);

    /// The edited file, in the encoding that it had.
    [[nodiscard]] std::string bytes() const;

private:
    struct Edit {
        std::uint32_t begin;
        std::uint32_t end;
        std::string text;
    };

    const Document* document_;
    std::vector<Edit> edits_;
};

}  // namespace veld
